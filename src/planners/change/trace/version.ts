import { readFacts } from '../../../evidence/code/facts/read.js';
import { copyTree, type Syntax } from '../../../evidence/code/facts/syntax.js';
import { isComponentFile, withTree } from '../../../evidence/code/parser.js';
import type { FileFacts } from '../../../evidence/code/types.js';
import { splitLines } from '../../../evidence/git/hunks.js';
import { MARKUP_FILE } from '../syntax/markup.js';
import { type Constructs, constructsIn, type Declaration, functionsIn } from './constructs.js';
import { stringsIn } from './identifiers.js';
import { templateBranches } from './template-branches.js';
import type { Branch } from './types.js';

/** A file before or after the change. */
export interface Version extends Constructs {
  path: string;
  lines: string[];
  declarations: Declaration[];
  facts?: FileFacts;
}

/** Lines that are read on each side of a change, to find the conditions around it. */
const MARGIN = 60;
/** Longer lines are cut, which bounds the time that any pattern takes on one. */
export const MAX_LINE = 500;
const THROWS = /^(?:throw|raise|return Err|(?:anyhow::)?bail!)(?!\w)/;

/** `changed` are the lines of interest, in order. */
export async function readVersion(path: string, text: string | undefined, changed: number[]): Promise<Version> {
  const lines = splitLines(text ?? '').map((line) => line.slice(0, MAX_LINE));
  let found: Constructs = { branches: [], calls: [] };
  if (!text) return { path, lines, declarations: [], ...found };
  const read = (root: Syntax) => {
    found = constructsIn(root, Math.max((changed[0] ?? 1) - MARGIN, 1), (changed.at(-1) ?? 0) + MARGIN);
  };
  const facts = await readFacts(path, text, read);
  const declarations =
    (facts && declarationsOf(facts)) ??
    (await withTree(path, text, (tree) => {
      const root = copyTree(tree, text, false);
      read(root);
      return functionsIn(path, root);
    }));
  const inMarkup = MARKUP_FILE.test(path) || isComponentFile(path) ? templateBranches(lines) : [];
  const all = [...found.branches, ...inMarkup];
  const branches = all.map((branch) => ({
    ...branch,
    refusal: all.some((inner) => isInside(inner, branch)) ? undefined : refusalOf(branch, facts),
    within: conditionsAround({ lines, branches: all }, [branch.line]),
  }));
  return { path, lines, facts, declarations: declarations ?? [], calls: found.calls, branches };
}

/** The conditions whose bodies hold all the lines. A body's last line may go on to its `else`, so it must not start by closing. */
export function conditionsAround({ lines, branches }: Pick<Version, 'lines' | 'branches'>, held: number[]): string[] {
  const holds = ({ endLine, bodyEndLine }: Branch, line: number) =>
    endLine < line && (line < bodyEndLine || (line === bodyEndLine && !/^\s*(?:[})]|els)/.test(lines[line - 1] ?? '')));
  return branches
    .filter((branch) => branch.form !== 'value' && held.length > 0 && held.every((line) => holds(branch, line)))
    .map(({ condition }) => condition);
}

/** A body with a branch of its own may leave before it refuses. */
function isInside(inner: Branch, outer: Branch): boolean {
  return inner.form === 'if' && outer.endLine < inner.line && inner.line < outer.bodyEndLine;
}

/**
 * A class inside a class, such as Django's `Meta`, is told from its namesakes by the outer one. A
 * destructuring has no name by which to find it in the other version.
 */
function declarationsOf({ symbols }: FileFacts): Declaration[] {
  return symbols
    .slice(1)
    .filter(({ name }) => !/^[{[]/.test(name))
    .map((symbol) => {
      const parent = symbols[symbol.parent ?? 0];
      const outer = symbols[parent?.parent ?? 0];
      if (parent?.kind === 'class' && symbol.kind === 'class') return { ...symbol, owner: parent.name };
      return parent?.kind === 'class' && outer?.kind === 'class'
        ? { ...symbol, owner: `${outer.name}.${parent.name}` }
        : symbol;
    });
}

function refusalOf({ line, condition, body, form }: Branch, facts?: FileFacts): Branch['refusal'] {
  if (form !== 'if') return undefined;
  if (!facts) return THROWS.test(body) ? { message: stringsIn(body)[0], exit: body } : undefined;
  const guard = facts.guards.findLast((one) => one.line <= line && line <= one.endLine && one.condition === condition);
  if (!guard) return undefined;
  const { outcome, status, message, exit } = guard;
  const fails = status ? status >= 400 : outcome === 'throw' || /(?:Error|Exception)\(/.test(exit);
  return fails ? { status, message: message ?? stringsIn(exit)[0], exit } : undefined;
}
