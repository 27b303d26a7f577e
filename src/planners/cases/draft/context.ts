// What a reader of one case needs of the words around its requirement.
import { codeSpan } from '../../../core/markdown.js';
import { counted, oneLine, plain } from '../../../core/text.js';
import type { Block, TableRow } from '../../../evidence/documents/types.js';
import { isStory } from '../../../evidence/requirements/forms.js';
import { subjectsOf } from '../../../evidence/requirements/subjects.js';
import type { Requirement } from '../../../evidence/requirements/types.js';
import { CONTEXT_LABEL } from '../../../store/cases/types.js';
import type { CaseIdea } from '../../../techniques/case.js';

const ANNOUNCES = /[:：]$|\b(?:following|follows|below|table)\b/i;
const MOST_LINES_ABOVE = 3;
const MOST_SHOWN = 25;
const LONGEST_SHOWN = 1500;

/** `after` gives the block that follows another. */
export function withContext(
  idea: CaseIdea,
  requirement: Requirement,
  parent: Requirement | undefined,
  after: ReadonlyMap<Block, Block>,
): CaseIdea {
  if (idea.technique === 'openapi') return idea;
  const { example } = requirement;
  const context = contextOf(idea, requirement, parent).map((line) => CONTEXT_LABEL + line);
  const isExplained = idea.purpose === 'stated' && idea.technique !== 'scenario' && example && !example.endsWith(':');
  return {
    ...idea,
    preconditions: [...context, ...idea.preconditions],
    testData: [
      ...idea.testData,
      ...(idea.depth === 'checklist' ? introduced(requirement, after) : []),
      ...(isExplained ? [`The author's example: ${example}`] : []),
    ],
  };
}

/** A sentence may lean on its heading, the lines that it stands under, its story or the sentences before it. */
function contextOf(idea: CaseIdea, requirement: Requirement, parent: Requirement | undefined): string[] {
  const { above = [], leadIn, previous, scenario, row, branches = [], text } = requirement;
  const isChecklist = idea.depth === 'checklist';
  const whole = parent && (isChecklist || !isStory(parent.text)) ? parent.text.replace(/:$/, '') : undefined;
  // A scenario with a Given sets its own scene. Without one, the rule above it says what it is about.
  if (scenario && !row && !isChecklist) return whole && scenario.given.length === 0 ? [`part of “${whole}”`] : [];
  const isNew = (words: string | undefined, known = ''): words is string =>
    words !== undefined && !plain(`${idea.title} ${text} ${known}`).includes(plain(words));
  const headings = subjectsOf(requirement).slice(isChecklist ? -2 : -1);
  const lines = subjectsOf({ section: branches.length > 0 ? [] : above })
    .filter((line) => isNew(line, leadIn) && !(whole && line.includes(whole)))
    .slice(-MOST_LINES_ABOVE);
  return [
    headings.some((heading) => isNew(heading)) && `the section “${headings.join(' › ')}”`,
    isNew(whole, leadIn) && `part of “${whole}”`,
    ...lines.map((line) => `under “${line}”`),
    branches.length === 0 && isNew(leadIn, lines.join(' ')) && `listed under “${leadIn}”`,
    ...(isChecklist ? branches : []).map(({ quote, holds }) => `${holds ? 'under' : 'the alternative to'} “${quote}”`),
    isNew(previous) && `follows “${previous}”`,
  ].filter((line) => line !== false);
}

/** The table or code block that a requirement introduces, without which it cannot be tested. */
function introduced({ excerpts = [], text }: Requirement, after: ReadonlyMap<Block, Block>): string[] {
  const [last] = excerpts;
  if (!last || last.end < last.block.text.length || last.block.kind === 'row') return [];
  const first = after.get(last.block);
  if (last.block.kind !== 'heading' && !ANNOUNCES.test(text)) return [];
  if (first?.kind === 'code')
    return first.text.length > LONGEST_SHOWN ? [] : [`Shown after it: ${codeSpan(oneLine(first.text))}`];
  const rows: string[] = [];
  if (first?.kind !== 'row') return [];
  for (let row: Block | undefined = first; row?.kind === 'row' && row.table === first.table; row = after.get(row))
    rows.push(rowText(row));
  const more = rows.length - MOST_SHOWN;
  return [
    ...rows.slice(0, MOST_SHOWN).map((row, at) => `Row ${at + 1}: ${row}`),
    ...(more > 0 ? [`Not shown: ${counted(more, 'more row')} of the table`] : []),
  ];
}

function rowText({ header, cells }: TableRow): string {
  return cells.flatMap((cell, at) => (cell ? [header[at], oneLine(cell)].filter(Boolean).join(': ') : [])).join('; ');
}
