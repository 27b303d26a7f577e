import { listRequirements } from '../../../../src/planners/cases/list-requirements.js';
import { workspace } from '../../../support/workspace.js';

/** A spec whose requirements are the given statements, from line 5 on, with `rest` after them. */
export function spec(statements, rest = '') {
  const list = [...statements, 'The kiosk must print a ticket.'].map((text, at) => `- **FR-${at + 1}**: ${text}`);
  return `# Kiosk\n\n## Requirements\n\n${list.join('\n')}\n\n${rest}\n`;
}

/** The questions on one Markdown text, or on several files by name. */
export async function ask(files) {
  const named = typeof files === 'string' ? { 'spec.md': files } : files;
  const { root, path } = workspace(named);
  return (await listRequirements(Object.keys(named).map(path), { root })).questions;
}
