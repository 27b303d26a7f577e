import type { Command } from 'commander';
import { SCHEMA_VERSION } from '../../core/json.js';
import { counted } from '../../core/text.js';
import type { ExportOptions } from '../../publish/export/index.js';
import { ALLOW_FLAG, addCommand, type CommonFlags, printAside, printJson, printLines } from '../output.js';

export function exportCommand(program: Command): void {
  addCommand(program, 'export <format>', 'Write the cases as csv, xlsx, testrail, xray, azure, gherkin or playwright', [
    'proofplan export xlsx',
    'proofplan export testrail --feature login --out login.csv',
    'proofplan export playwright --out e2e/',
  ])
    .option('--feature <name>', 'export this feature only')
    .option('--out <path>', 'the file or folder to write (default: plans/exports/)')
    .option('--plans <dir>', 'the folder that stands in for plans/')
    .option('--force', 'replace a file that was edited, or that no export wrote')
    .option(...ALLOW_FLAG)
    .action(async (format: string, { json, ...options }: CommonFlags & ExportOptions) => {
      const { exportCases } = await import('../../publish/export/index.js');
      const { notices, ...result } = await exportCases(format, options);
      printAside(notices);
      if (json) printJson({ schemaVersion: SCHEMA_VERSION, ...result });
      else printLines(result.files.map(({ file, cases }) => `Wrote ${counted(cases, 'case')} to ${file}`));
    });
}
