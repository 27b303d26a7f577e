import { capitalise, plain } from '../../../core/text.js';
import { splitConditional } from '../../../language/conditional.js';
import { masked } from '../../../language/masked.js';
import { addDraft, type Context, type Reader } from '../draft.js';
import { type Excerpt, locate, slice } from '../excerpt.js';
import { endsInColon, type Part } from '../outline.js';
import type { Branch } from '../types.js';

/** An entry that opens with If or Else. */
interface Fork {
  isElse: boolean;
  /** Its own condition. After an Else, that may be a remark in brackets. */
  clause?: string;
  /** What it says on its own line besides. */
  rest?: Excerpt;
}

const ELSE = /^(?:else|otherwise)\b[,:]? ?/i;
const BARE_IF = /^(?:if|when) (?<clause>.+?)(?:,? then:?|:|,)?$/i;
const SAYS_MORE = /,(?! (?:and|or) )|\b(?:shall|must|should|will)\b/i;
const REMARK = /^\((?<clause>[^()]+)\)[,:]? ?/;
const THEN = /^then\b[,:]? ?/i;
const ASIDE = /^(?:note|nb|example|e\.g\.|for example|rationale|why)\b/i;
const LONGEST_LINE = 1000;
const MOST_FORKS = 12;

function isEntry({ kind }: Part): boolean {
  return kind === 'item' || kind === 'paragraph';
}

function forkOf(part: Part | undefined): Fork | undefined {
  if (!part || !isEntry(part) || part.labelled.text.length > LONGEST_LINE) return undefined;
  const turn = ELSE.exec(part.labelled.text)?.[0] ?? '';
  const line = slice(part.labelled, turn.length);
  const isElse = turn !== '';
  if (/^(?:if|when) /i.test(line.text)) {
    const isWhole = splitConditional(line.text) !== undefined && !/ then$/i.test(line.text);
    const clause = isWhole ? undefined : BARE_IF.exec(line.text)?.groups?.clause;
    const isBare = clause?.includes(' ') && part.children.some(isEntry) && !SAYS_MORE.test(masked(clause));
    return isBare ? { isElse, clause } : { isElse, rest: line };
  }
  if (!isElse) return undefined;
  const remark = REMARK.exec(line.text);
  const after = slice(line, remark?.[0].length ?? 0);
  const rest = slice(after, THEN.exec(after.text)?.[0].length ?? 0);
  return { isElse, clause: remark?.groups?.clause, ...(rest.text && { rest }) };
}

/** The condition that a later Else denies. */
function conditionOf({ clause, rest }: Fork): string | undefined {
  const [premise, second] = splitConditional(rest?.text ?? '')?.premises ?? [];
  return clause ?? (second ? undefined : premise?.text);
}

function readEntries(parts: Part[], above: Branch[], context: Context): void {
  let denied: Branch[] = [];
  for (const part of parts.filter((each) => isEntry(each) && !ASIDE.test(each.labelled.text))) {
    const fork = forkOf(part);
    if (!fork) {
      readLeaf(part, part.labelled, above, context);
      continue;
    }
    const passage = { quote: plain(part.line.text), source: locate(part.line) };
    const own = fork.clause ? [{ ...passage, clause: fork.clause, holds: true }] : [];
    const path = [...above, ...(fork.isElse ? denied : []), ...own];
    if (fork.rest) readLeaf(part, fork.rest, path, context);
    else readEntries(part.children, path, { ...context, leadIn: part.labelled.text.replace(/:$/, '') });
    const condition = conditionOf(fork) ?? fork.rest?.text;
    const isLast = fork.isElse && !/^\S+ (?:if|when) /i.test(part.labelled.text);
    denied = isLast || !condition ? [] : [...denied, { ...passage, clause: condition, holds: false }];
  }
}

function readLeaf(part: Part, words: Excerpt, branches: Branch[], context: Context): void {
  const entries = part.children.filter(isEntry);
  const isList = endsInColon(part) && entries.length > 0 && !entries.some(forkOf);
  if (isList || !endsInColon(part) || entries.length === 0) {
    const items = isList ? ` ${entries.map(({ labelled }) => labelled.text).join('; ')}` : '';
    addDraft([part.labelled, ...(isList ? entries.map(({ labelled }) => labelled) : [])], context, {
      authorId: part.id,
      text: capitalise(words.text) + items,
      leadIn: context.leadIn,
      branches: branches.length > 0 ? branches : undefined,
    });
  }
  if (isList) return;
  const [premise] = splitConditional(words.text)?.premises ?? [];
  const own = premise
    ? [{ quote: plain(part.line.text), source: locate(part.line), clause: premise.text, holds: true }]
    : [];
  readEntries(entries, [...branches, ...own], { ...context, leadIn: words.text.replace(/:$/, '') });
}

/** A list of Ifs that has an Else, or an If within an If. Each leaf is a requirement that knows its conditions. */
export const readBranches: Reader = (parts, at, context) => {
  const first = forkOf(parts[at]);
  if (!first || first.isElse || context.zone === 'motivation' || !context.reading.english) return 0;
  const nests = first.clause && /^if /i.test(parts[at]?.labelled.text ?? '') && parts[at]?.children.some(forkOf);
  let end = at + 1;
  while (end - at < MOST_FORKS && forkOf(parts[end])?.isElse === false) end++;
  const hasElse = forkOf(parts[end])?.isElse;
  while (forkOf(parts[end])?.isElse) end++;
  if (!nests && !hasElse) return 0;
  const run = parts.slice(at, hasElse ? end : at + 1);
  const isProse = ({ kind, children }: Part): boolean => kind === 'paragraph' && children.length === 0;
  if (run.some(isProse)) return 0;
  readEntries(run, [], context);
  return run.length;
};
