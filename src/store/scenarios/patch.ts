import { isDeepStrictEqual } from 'node:util';
import { ProofplanError } from '../../core/errors.js';
import { escapeText } from '../../core/markdown.js';
import type { Priority } from '../../core/priority.js';
import { listed } from '../../core/text.js';
import { type Item, itemsOf } from '../cases/items.js';
import { endOf, splice } from '../cases/outline.js';
import { outlineScenario, parseScenario, readItem, readStep, scenarioFrontMatter } from './parse.js';
import { LIST_SECTIONS, renderItem, renderStep } from './render.js';
import { IDENTITY_KEYS, type ScenarioIdentity, type ScenarioWords } from './types.js';

interface Revision extends ScenarioWords, Record<keyof ScenarioIdentity, string | null> {
  priority: Priority | null;
}

const STEP_NUMBER = /^(\s*)\d+(?=[.)])/;

/** The file with the revision's words. What is not revised keeps every byte, as do notes under an item that stays. */
export function patchScenario(text: string, file: string, revision: Revision): string {
  const old = parseScenario(text, file);
  const lost = IDENTITY_KEYS.filter((key) => revision[key] !== old[key]);
  if (lost.length > 0) throw identityChanged(file, lost);

  let patched = patchList(text, file, 'steps', revision.steps, readStep, renderStep);
  for (const key of ['why', 'setup', 'assertions'] as const) {
    patched = patchList(patched, file, key, revision[key], readItem, renderItem);
  }
  const { title, eol } = outlineScenario(patched, file);
  if (revision.title !== old.title) {
    patched = splice(patched, { start: title.start, end: endOf(title), text: `# ${escapeText(revision.title)}` });
  }
  if (revision.priority && revision.priority !== old.priority) {
    const line = `priority: ${revision.priority}`;
    patched = withFields(patched, file, (fields) =>
      /^priority:/m.test(fields) ? fields.replace(/^priority:.*/m, line) : line + eol + fields,
    );
  }
  // Throws if the result could not be read back.
  parseScenario(patched, file);
  return patched;
}

/** The file with `outdated: true` as the last line of its front matter, or without. Every other byte stays. */
export function markOutdated(text: string, file: string, outdated: boolean): string {
  const { eol } = outlineScenario(text, file);
  const mark = outdated ? `outdated: true${eol}` : '';
  const marked = withFields(text, file, (fields) => fields.replace(/^["']?outdated["']? *:.*\r?\n/m, '') + mark);
  // Throws if the result could not be read back.
  parseScenario(marked, file);
  return marked;
}

function withFields(text: string, file: string, change: (fields: string) => string): string {
  const { fields, fieldsStart } = scenarioFrontMatter(text, file);
  return splice(text, { start: fieldsStart, end: fieldsStart + fields.length, text: change(fields) });
}

export function identityChanged(file: string, keys: readonly string[]): ProofplanError {
  return new ProofplanError(
    'IDENTITY_CHANGED',
    `The edit would drop or change the ${listed(keys)} of ${file}, by which findings and later runs know it.`,
    'Leave those keys as they are. The file was not changed.',
  );
}

function patchList<Value>(
  text: string,
  file: string,
  key: keyof typeof LIST_SECTIONS,
  values: Value[],
  read: (item: Item) => Value,
  render: (value: Value, index: number) => string,
): string {
  const { blocks, lines, title, eol } = outlineScenario(text, file);
  const at = blocks.findIndex((block) => block.key === key);
  const block = blocks[at];
  const items = block ? itemsOf(block) : [];
  if (isDeepStrictEqual(items.map(read), values)) return text;

  const sectionEnd = text.slice(0, blocks[at + 1]?.line.start).trimEnd().length;
  const starts = items.map((item) => lines[(item.lines[0]?.number ?? 1) - 1]?.start ?? 0);
  const written = items.map((item, index) => ({
    value: read(item),
    markdown: text.slice(starts[index], starts[index + 1] ?? sectionEnd).trimEnd(),
  }));
  const list = values
    .map((value, index) => {
      const kept = written.find((item) => isDeepStrictEqual(item.value, value))?.markdown;
      return kept === undefined ? render(value, index).replaceAll('\n', eol) : renumbered(kept, index + 1);
    })
    .join(eol);
  const [start] = starts;
  if (start !== undefined) return splice(text, { start, end: sectionEnd, text: list });
  const end = block ? sectionEnd : text.slice(0, blocks[0]?.line.start ?? endOf(title)).trimEnd().length;
  const heading = block ? '' : `${eol}${eol}## ${LIST_SECTIONS[key]}`;
  return splice(text, { start: end, end, text: heading + eol + eol + list });
}

// Under "10." the nested lines need one more space than under "9.".
function renumbered(markdown: string, number: number): string {
  const result = markdown.replace(STEP_NUMBER, (_, indent) => indent + number);
  return result.length > markdown.length ? result.replace(/\n(?= )/g, '\n ') : result;
}
