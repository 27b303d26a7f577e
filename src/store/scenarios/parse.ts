import { parseDocument } from 'yaml';
import { ProofplanError } from '../../core/errors.js';
import { type FrontMatter, frontMatterOf } from '../../core/front-matter.js';
import { unescapeText } from '../../core/markdown.js';
import { PRIORITIES } from '../../core/priority.js';
import { listed } from '../../core/text.js';
import { type Item, itemsOf, joinLines } from '../cases/items.js';
import { MalformedCaseError, type Outline, outline } from '../cases/outline.js';
import {
  type CoveredHunks,
  IDENTITY_KEYS,
  type ScenarioContent,
  type ScenarioIdentity,
  type ScenarioStep,
} from './types.js';

const REQUIRED_SECTIONS = ['Setup', 'Steps', 'Assertions'];
const STEP_DETAIL = /^\s*(?:[-*+] )?\*{0,2}(Expected(?: \(inferred\))?|Before this change)\*{0,2}:\*{0,2}/i;
const HUNK_IDS = /<!-- hunks: ([0-9a-f ]*)-->/;

export function parseScenario(text: string, file: string): ScenarioContent {
  const parts = outlineScenario(text, file);
  const meta = fieldsOf(text, file);
  const items = (key: string) => parts.blocks.filter((block) => block.key === key).flatMap(itemsOf);
  const missing = REQUIRED_SECTIONS.filter((name) => !parts.blocks.some(({ key }) => key === name.toLowerCase()));
  if (missing.length > 0) throw malformed(file, `it lacks ${listed(missing.map((name) => `"## ${name}"`))}`);
  if (items('steps').length === 0) throw malformed(file, 'it has no step under "## Steps"');
  return {
    ...identityOf(meta, file),
    priority: PRIORITIES.find((priority) => priority === meta.priority),
    drafter: typeof meta.drafter === 'string' ? meta.drafter : undefined,
    ...(meta.outdated === 'true' && { outdated: true }),
    title: unescapeText(parts.title.text.replace(/^\s*#+/, '').trim()),
    why: items('why').map(readItem),
    setup: items('setup').map(readItem),
    steps: items('steps').map(readStep),
    assertions: items('assertions').map(readItem),
    covers: items('covers').map((item) => readCovered(readItem(item))),
  };
}

/** A scenario is laid out as a case file is, so one outline serves both. */
export function outlineScenario(text: string, file: string): Outline {
  try {
    return outline(text);
  } catch (error) {
    if (!(error instanceof MalformedCaseError)) throw error;
    if (error.line) throw malformed(file, `${error.reason} (line ${error.line})`);
    throw malformed(file, text.trim() ? 'it has no title such as "# Pay by card"' : 'it is empty');
  }
}

export function readItem({ lines }: Item): string {
  return joinLines(lines.map(({ text }) => text));
}

export function readStep({ lines }: Item): ScenarioStep {
  const fields = { action: [] as string[], outcome: [] as string[], before: [] as string[] };
  let open = fields.action;
  let inferred = false;
  for (const [index, { text }] of lines.entries()) {
    const [prefix = '', label] = (index > 0 && STEP_DETAIL.exec(text)) || [];
    if (label) open = /^before/i.test(label) ? fields.before : fields.outcome;
    if (label?.endsWith(')')) inferred = true;
    open.push(text.slice(prefix.length));
  }
  const [action, outcome, before] = [joinLines(fields.action), joinLines(fields.outcome), joinLines(fields.before)];
  return { action, outcome, inferred, before: before || null };
}

export function readCovered(line: string): CoveredHunks {
  return { text: line.replace(HUNK_IDS, '').trim(), ids: HUNK_IDS.exec(line)?.[1]?.match(/\w+/g) ?? [] };
}

export function scenarioFrontMatter(text: string, file: string): FrontMatter {
  const found = frontMatterOf(text);
  if (!found?.end) throw malformed(file, 'it does not open with front matter between two "---" lines');
  return found;
}

function fieldsOf(text: string, file: string): Record<string, unknown> {
  const { fields, fieldsStart } = scenarioFrontMatter(text, file);
  // With the opening fence, a fault's line is the file's. With the failsafe schema, a hash of digits stays text.
  const document = parseDocument(text.slice(0, fieldsStart) + fields, { schema: 'failsafe' });
  const [fault] = document.errors;
  if (fault) throw malformed(file, `its front matter is not valid YAML (line ${fault.linePos?.[0].line ?? 1})`);
  return Object(document.toJS());
}

function identityOf(meta: Record<string, unknown>, file: string): ScenarioIdentity {
  const missing = IDENTITY_KEYS.filter((key) => typeof meta[key] !== 'string' || !meta[key].trim());
  if (missing.length === 0) return Object.fromEntries(IDENTITY_KEYS.map((key) => [key, meta[key]])) as ScenarioIdentity;
  throw new ProofplanError(
    'SCENARIO_META_INCOMPLETE',
    `The front matter of ${file} lacks ${listed(missing)}.`,
    'Restore it from version control, or delete the file and plan the change again.',
  );
}

function malformed(file: string, reason: string): ProofplanError {
  return new ProofplanError(
    'MALFORMED_SCENARIO',
    `${file} is not a valid scenario: ${reason}.`,
    'Mend the file by hand, or restore it from version control.',
  );
}
