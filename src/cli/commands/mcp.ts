import type { Command } from 'commander';
import { findWorkspace } from '../../core/workspace.js';
import { ALLOW_FLAG, addCommand, type CommonFlags } from '../output.js';

export function mcpCommand(program: Command): void {
  addCommand(program, 'mcp', 'Serve the planners and case files to a coding agent, by MCP over stdio', [
    'claude mcp add proofplan -- proofplan mcp',
    'proofplan mcp --root ~/projects/shop',
  ])
    .option(...ALLOW_FLAG)
    .action(async (flags: CommonFlags & { allow?: string[] }) => {
      const { serve } = await import('../../mcp/server.js');
      serve(findWorkspace(flags), flags.allow ?? []);
    });
}
