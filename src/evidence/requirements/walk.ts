import type { Context, Reader } from './draft.js';
import { Force, forceOf } from './judge.js';
import type { Part } from './outline.js';
import { priorityOf } from './priorities.js';
import { readAnswer } from './readers/answers.js';
import { readBranches } from './readers/branches.js';
import { readEndpoint, readEndpointTitle } from './readers/endpoints.js';
import { readGherkin } from './readers/gherkin.js';
import { readLimitLine } from './readers/limit-lines.js';
import { readLeadIn } from './readers/lists.js';
import { readNotation } from './readers/notations/index.js';
import { readSentences } from './readers/prose.js';
import { readScenario } from './readers/scenarios.js';
import { tableReader } from './readers/tables.js';
import { readUseCase } from './readers/use-cases.js';
import { bareTitle } from './sections.js';
import { contextUnder, enterTitle, isTitle } from './titles.js';
import { EXAMPLE } from './vocabulary/cues.js';
import { FOREIGN_TITLE, METADATA } from './vocabulary/headings.js';
import { DECLINED, PRIORITY_LABEL } from './vocabulary/priorities.js';

/** The first that takes a part has it. What none takes is a title or prose. */
const READERS: Reader[] = [
  readEndpoint,
  readLimitLine,
  readNotation,
  readGherkin,
  tableReader(readParts),
  readScenario,
  readBranches,
  readAnswer,
];

function isPriorityField({ label }: Part): boolean {
  return PRIORITY_LABEL.test(bareTitle(label ?? ''));
}

export function readParts(parts: Part[], outer: Context): void {
  if (outer.zone === 'excluded' || outer.zone === 'unsettled') return;
  // One priority field ranks all that stands beside it; where there are several, each ranks the entry before it.
  const [field, another] = parts.filter(isPriorityField);
  const ranking = field && !another ? field.body.text : '';
  if (DECLINED.test(ranking)) return;
  const context = { ...outer, priority: priorityOf(ranking, outer.reading.scale) ?? outer.priority };
  if (outer.parent && outer.parent === outer.reading.drafts.at(-1) && ranking) outer.parent.priority = context.priority;

  readEach(parts, context, Boolean(another));
}

function readEach(parts: Part[], context: Context, ranksEntries: boolean): void {
  const useCase = context.zone === 'motivation' ? new Set() : readUseCase(parts, context);
  for (let at = 0; at < parts.length; ) {
    const part = parts[at];
    let taken = useCase.has(part) ? 1 : 0;
    for (const reader of context.zone === 'motivation' && part?.kind === 'row' ? [] : READERS)
      taken ||= reader(parts, at, context);
    if (part && !taken && part.kind !== 'row') readPart(part, context, ranksEntries);
    context.reading.drafts.at(-1)?.refines.push(...(part?.refines ?? []));
    at += taken || 1;
  }
}

function readPart(part: Part, context: Context, ranksEntries: boolean): void {
  const last = context.reading.drafts.at(-1);
  const label = bareTitle(part.label ?? '');
  if (isPriorityField(part) && part.body.text) {
    if (last && ranksEntries) last.priority = priorityOf(part.body.text, context.reading.scale) ?? last.priority;
    readParts(part.children, context);
  } else if (
    !part.id &&
    part.body.text &&
    FOREIGN_TITLE.test(label) &&
    forceOf(part.body.text, false) < Force.obligation
  ) {
    readParts(part.children, context);
  } else if (isTitle(part)) {
    readTitled(part, context);
  } else if (EXAMPLE.test(`${label}:`)) {
    if (last?.section.join() === part.line.block.section.join()) last.example ??= part.body.text;
  } else if (!part.id && METADATA.test(label) && forceOf(part.body.text, true) < Force.obligation) {
    readParts(part.children, context);
  } else {
    const below = readLeadIn(part, part.label ? contextOfLabel(part, context) : context);
    if (below) readParts(part.children, below);
  }
}

function contextOfLabel({ id, label = '' }: Part, context: Context): Context {
  const inherited = contextUnder(label, context);
  const ranked =
    label === label.toUpperCase() && label.length > 1 ? priorityOf(label, context.reading.scale) : undefined;
  const under = { ...inherited, priority: ranked ?? inherited.priority };
  const keepsZone =
    id || under.zone === 'sketch' || under.zone === 'body' || (context.zone === 'motivation' && !under.criteria);
  return keepsZone ? { ...under, zone: context.zone } : under;
}

function readTitled(part: Part, outer: Context): void {
  const context = enterTitle(part, outer);
  readEndpointTitle(part, context);
  const states = !context.name && forceOf(part.body.text, context.reading.english) === Force.keyword;
  const [stated] = states ? readSentences({ ...part, kind: 'paragraph' }, context) : [];
  if (stated) context.topic.lead = stated;
  readParts(part.children, context);
}
