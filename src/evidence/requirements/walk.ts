import type { Context, Reader } from './draft.js';
import { hasLabel, idField, isField } from './fields.js';
import { hasRequirementForm, OBLIGATION } from './forms.js';
import { isBoldTitle, type Part } from './outline.js';
import { priorityOf } from './priorities.js';
import { readAnswer } from './readers/answers.js';
import { readBranches } from './readers/branches.js';
import { listedCardReader } from './readers/cards.js';
import { readEndpoint, readEndpointTitle } from './readers/endpoints.js';
import { readGherkin } from './readers/gherkin.js';
import { readLimitLine } from './readers/limit-lines.js';
import { introducesNames, readLeadIn } from './readers/lists.js';
import { readNotation } from './readers/notations/index.js';
import { readSentences } from './readers/prose.js';
import { readScenario } from './readers/scenarios.js';
import { tableReader } from './readers/tables.js';
import { readUseCase } from './readers/use-cases.js';
import { bareTitle, isSetAside } from './sections.js';
import { setsBound } from './standing.js';
import { contextUnder, enterTitle, isTitle } from './titles.js';
import { APPARATUS, EXAMPLE, FOREIGN_TITLE, SCENARIO_TITLE } from './vocabulary/headings.js';
import { DECLINED, PRIORITY_LABEL } from './vocabulary/priorities.js';
import { isWithdrawn, noteWithdrawn } from './withdrawn.js';

/** The first that takes a part has it. What none takes is a title or prose. */
const READERS: Reader[] = [
  listedCardReader(readParts),
  readEndpoint,
  readLimitLine,
  readNotation,
  readGherkin,
  tableReader(readParts),
  readScenario,
  readBranches,
  readAnswer,
];

export function readParts(parts: Part[], outer: Context): void {
  if (isSetAside(outer.zone)) return;
  // One priority field ranks all that stands beside it; where there are several, each ranks the entry before it.
  const [field, another] = parts.filter((part) => hasLabel(part, PRIORITY_LABEL));
  const ranking = field && !another ? field.body.text : '';
  if (DECLINED.test(ranking)) return;
  const context = { ...outer, priority: priorityOf(ranking, outer.reading.scale) ?? outer.priority };
  if (outer.parent && outer.parent === outer.reading.drafts.at(-1) && ranking) outer.parent.priority = context.priority;

  readEach(parts, context, Boolean(another));
}

function readEach(parts: Part[], outer: Context, ranksEntries: boolean): void {
  const useCase = outer.zone === 'motivation' ? new Set() : readUseCase(parts, outer);
  for (let at = 0; at < parts.length; ) {
    const part = parts[at];
    if (!part) return;
    const context = { ...outer, trail: [...outer.trail, part] };
    if (isWithdrawn(parts, at)) {
      noteWithdrawn(part.id ?? idField(part.children), part, context);
      at++;
      continue;
    }
    let taken = useCase.has(part) ? 1 : 0;
    for (const reader of context.zone === 'motivation' && part.kind === 'row' ? [] : READERS)
      taken ||= reader(parts, at, context);
    if (!taken && part.kind !== 'row') readPart(part, context, ranksEntries);
    context.reading.drafts.at(-1)?.refines.push(...part.refines);
    at += taken || 1;
  }
}

function readPart(part: Part, context: Context, ranksEntries: boolean): void {
  const last = context.reading.drafts.at(-1);
  const { text } = part.body;
  if (hasLabel(part, PRIORITY_LABEL) && text) {
    if (last && ranksEntries) last.priority = priorityOf(text, context.reading.scale) ?? last.priority;
    readParts(part.children, context);
  } else if (isTitle(part) && !isLeadIn(part, context)) {
    readTitled(part, context);
  } else if (EXAMPLE.test(`${part.label}:`)) {
    if (last?.section.join() === part.line.block.section.join()) last.example ??= text;
  } else if (
    (isField(part) || (!part.id && hasLabel(part, FOREIGN_TITLE))) &&
    !OBLIGATION.test(text) &&
    !setsBound(part)
  ) {
    readParts(part.children, context);
  } else {
    readStatements(part, part.label ? contextOfLabel(part, context) : context);
  }
}

/** What looks like a title may be a numbered criterion, or the words that a list of names needs. */
function isLeadIn(part: Part, context: Context): boolean {
  const { zone, criteria } = contextUnder(part.line.text, { ...context, criteria: false });
  if (part.id || criteria || zone !== context.zone || isField(part) || SCENARIO_TITLE.test(part.labelled.text))
    return false;
  return introducesNames(part) || Boolean(context.criteria && part.marker && part.body.text && !isBoldTitle(part));
}

function readStatements(part: Part, context: Context): void {
  if (isSetAside(context.zone)) return;
  const below = readLeadIn(part, context);
  if (below) readParts(part.children, below);
}

function contextOfLabel({ id, label = '' }: Part, context: Context): Context {
  const inherited = contextUnder(label, context);
  const ranked =
    label === label.toUpperCase() && label.length > 1 ? priorityOf(label, context.reading.scale) : undefined;
  const under = { ...inherited, priority: ranked ?? inherited.priority };
  // As a label, "Removed" or "Copyright" may name a state or a field of the product.
  if (!id && APPARATUS.test(bareTitle(label))) return { ...under, zone: 'motivation' };
  const keepsZone = id || (context.zone === 'motivation' && under.zone === 'normative' && !under.criteria);
  return keepsZone ? { ...under, zone: context.zone } : under;
}

function readTitled(part: Part, outer: Context): void {
  const context = enterTitle(part, outer);
  context.parent = readEndpointTitle(part, context) ?? context.parent;
  const states = !context.name && !isSetAside(context.zone) && hasRequirementForm(part.body.text);
  const [stated] = states ? readSentences({ ...part, kind: 'paragraph' }, context) : [];
  if (stated) context.topic.lead = stated;
  readParts(part.children, context);
}
