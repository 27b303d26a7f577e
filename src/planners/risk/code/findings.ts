import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ProofplanError } from '../../../core/errors.js';
import { groupBy } from '../../../core/group-by.js';
import { listedFirst } from '../../../core/lists.js';
import { codeSpan } from '../../../core/markdown.js';
import { counted } from '../../../core/text.js';
import { gitTopLevel, isInside, workspacePath } from '../../../core/workspace.js';
import { affectedTests } from '../../../evidence/code/affected.js';
import { entriesAbove } from '../../../evidence/code/graph/entries.js';
import { qualifiedName } from '../../../evidence/code/graph/symbols.js';
import { loadCodebase } from '../../../evidence/code/load.js';
import { exampleFolderOf, isTestPath, isUnder } from '../../../evidence/code/paths.js';
import { readMasked } from '../../../evidence/code/source.js';
import { readInventory } from '../../../evidence/code/tests/inventory.js';
import type { Codebase, CodeSymbol } from '../../../evidence/code/types.js';
import { readChurn } from '../../../evidence/git/history.js';
import { isRepository } from '../../../evidence/git/repository.js';
import type { Design } from '../design/understand.js';
import type { CodeFinding } from '../evidence.js';
import { type Touched, touchedBy } from './touched.js';

interface Draft extends Partial<Touched> {
  kind: CodeFinding['kind'];
  symbol: CodeSymbol;
  facts: string;
}

const MOST_TOUCHED = 12;
const MOST_OF_A_KIND = 4;
const NAMED_USERS = 3;
const MOST_HOTSPOTS = 3;
const COMPLEX = 10;
const EXCERPT_LINES = 60;
const KINDS = new Set(['function', 'method', 'component', 'class']);

/** What the existing code under `codePath` adds to the design's risks, and what could not be learnt from it. */
export async function readCode(
  codePath: string,
  workspace: string,
  design: Design,
): Promise<{ code: CodeFinding[]; limits: string[] }> {
  if (codePath === '' || !existsSync(codePath)) {
    throw new ProofplanError(
      'CODE_NOT_FOUND',
      `There is no file or folder "${codePath}".`,
      'Pass the folder that holds the existing code to --code-path.',
    );
  }
  // Callers and tests lie outside the folder too, so its whole project is read.
  const folder = statSync(codePath).isDirectory() ? resolve(codePath) : dirname(resolve(codePath));
  const root = isInside(workspace, folder) ? workspace : (gitTopLevel(folder) ?? folder);
  const scope = workspacePath(root, codePath);
  const inScope = (file: string) => file === scope || isUnder(scope, file);
  const isProduct = (file: string) => !isTestPath(file) && !exampleFolderOf(file.slice(scope.length));
  const codebase = await loadCodebase(root);
  const symbols = [...codebase.files.values()]
    .filter(({ file }) => inScope(file) && isProduct(file))
    .flatMap((facts) =>
      facts.symbols.filter(
        ({ kind, parent }) => KINDS.has(kind) && (parent === 0 || facts.symbols[parent ?? 0]?.kind === 'class'),
      ),
    );
  const touched = touchedBy(design, symbols).slice(0, MOST_TOUCHED);
  const churn = (await isRepository(root)) ? await readChurn(root) : new Map<string, number>();
  const drafts = [...(await ofTouched(touched, codebase)), ...hotspots(symbols, touched, churn)];
  const unread = codebase.notAnalysed.filter(({ file }) => inScope(file)).length;
  return {
    code: drafts.map((draft, index) => findingOf(draft, `C${index + 1}`, root, workspace)),
    limits: [
      ...(unread > 0
        ? [`The code's risks leave out ${counted(unread, 'file')} in another language, generated or too large.`]
        : []),
      ...(touched.length === 0
        ? [`Nothing that the design names was found in ${codePath}, so no regression risk was drawn from it.`]
        : []),
    ],
  };
}

async function ofTouched(touched: Touched[], codebase: Codebase): Promise<Draft[]> {
  if (touched.length === 0) return [];
  const tests = (await readInventory(codebase)).tests.filter(({ skipped }) => !skipped);
  const entries = groupBy(codebase.entryPoints(), ({ file }) => file);
  const measured = [];
  for (const each of touched) {
    const uses = codebase.usesOf([each.symbol], { certain: true });
    const callers = uses
      .filter(({ depth, symbol }) => depth === 1 && symbol.kind !== 'module' && !isTestPath(symbol.file))
      .map(({ symbol }) => qualifiedName(symbol));
    const above = entriesAbove(entries, uses).map(({ entry }) => entry.name);
    const users = [...new Set([...callers, ...above])].filter((name) => name !== qualifiedName(each.symbol));
    const reaching = (await affectedTests(codebase, tests, [each.symbol])).length;
    measured.push({ ...each, users, reaching });
  }
  const ranked = measured.sort((a, b) => sureness(b) - sureness(a) || b.users.length - a.users.length);
  const tested = ranked.filter(({ users, reaching, named }) => reaching > 0 && (named || users.length > 0));
  const untested = ranked.filter(({ reaching }) => reaching === 0);
  return [...tested.slice(0, MOST_OF_A_KIND), ...untested.slice(0, MOST_OF_A_KIND)].map(
    ({ users, reaching, ...each }) => {
      const used = users.length > 0 ? `It is used by ${listedFirst(users.map(codeSpan), NAMED_USERS)}. ` : '';
      return reaching > 0
        ? { ...each, kind: 'regression', facts: `${used}Up to ${counted(reaching, 'test')} can reach it.` }
        : { ...each, kind: 'untested', facts: `${used}No test was found that reaches it.` };
    },
  );
}

/** A class is often named only as the setting of a change. */
function sureness({ named, symbol }: Touched): number {
  return Number(named) * 2 + Number(symbol.kind !== 'class');
}

/** Complexity times churn, in the files that the design touches, or in all of them where it touches none. */
function hotspots(symbols: CodeSymbol[], touched: Touched[], churn: Map<string, number>): Draft[] {
  const heat = ({ complexity, file }: CodeSymbol) => complexity * (1 + (churn.get(file) ?? 0));
  const sure = touched.some(({ named }) => named) ? touched.filter(({ named }) => named) : touched;
  const isTouched = (symbol: CodeSymbol) => Number(sure.some((each) => each.symbol === symbol));
  const near = symbols.filter(({ file }) => sure.length === 0 || sure.some(({ symbol }) => symbol.file === file));
  return near
    .filter(({ complexity }) => complexity >= COMPLEX)
    .sort((a, b) => isTouched(b) - isTouched(a) || heat(b) - heat(a))
    .slice(0, MOST_HOTSPOTS)
    .map((symbol) => {
      const commits = churn.get(symbol.file);
      const history = commits ? `, and its file changed in ${counted(commits, 'recent commit')}` : '';
      return {
        ...touched.find((each) => each.symbol === symbol),
        symbol,
        kind: 'hotspot',
        facts: `It has a cyclomatic complexity of ${symbol.complexity}${history}.`,
      };
    });
}

function findingOf(
  { kind, symbol, remark, named, facts }: Draft,
  id: string,
  root: string,
  workspace: string,
): CodeFinding {
  const { line, endLine } = symbol;
  const path = join(root, symbol.file);
  const name = qualifiedName(symbol);
  const link = named ? `The design points at \`${name}\`.` : `The design's words match the name of \`${name}\`.`;
  const lines = readMasked(root, symbol.file)
    .split(/\r?\n/)
    .slice(line - 1, Math.min(endLine, line + EXCERPT_LINES));
  return {
    id,
    kind,
    symbol: name,
    text: remark ? `${link} ${facts}` : facts.replace(/^It/, () => `\`${name}\``),
    source: { file: workspacePath(workspace, path), line, endLine },
    mention: remark?.text,
    excerpt: lines.join('\n'),
  };
}
