import { below } from '../../project/project.js';
import { dialectOf, languageOf } from '../parser.js';
import { isNamedAsTest } from '../paths.js';
import type { TestFacts } from './facts.js';
import { FRAMEWORKS } from './frameworks/index.js';
import { pytestSuite } from './frameworks/pytest.js';
import type { Descriptor, Suite } from './frameworks/types.js';
import type { Library } from './library.js';

export interface Claim {
  framework: Descriptor;
  suite: Suite;
  /** The runner is in use here, but its settings leave the file out. */
  excluded?: true;
  /** No runner was found, and nothing in the file names one. */
  guessed?: true;
}

const IN_A_TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__|specs?)\/.*\.[cm]?[jt]sx?$|(?:^|\/)src\/test\/.*\.java$/;
const SAMPLE = /(?:^|\/)(?:_*fixtures?_*|testdata|templates?|resources|__mocks__)\//;
const DECLARER = /^(?:test|it|describe|suite|setup|base\w*)$|Test$/;
const BORROWED = /^(?:expect|mock|chromium|firefox|webkit|devices|request|[A-Z]\w*)$/;
const DEEPEST_IMPORT = 3;

/** The runners whose settings take the file, or `undefined` if it need not be read. `suites` are deepest first. */
export function takersOf(file: string, suites: Claim[]): Claim[] | undefined {
  const likely = (isNamedAsTest(file) || IN_A_TEST_FOLDER.test(file)) && !SAMPLE.test(file) && !file.endsWith('.go');
  const taking = [
    ...ofLanguage(file, suites).filter(({ suite }) => suite.includes(file)),
    ...(likely ? around(file, suites) : []).filter(({ suite }) => suite.uncertain),
  ];
  return taking.length > 0 || likely ? taking : undefined;
}

function ofLanguage(file: string, suites: Claim[]): Claim[] {
  const language = languageOf(file);
  return suites.filter(({ framework }) => language && framework.dialect === dialectOf(language));
}

function around(file: string, suites: Claim[]): Claim[] {
  return ofLanguage(file, suites).filter(({ suite }) => below(suite.folder, file) !== undefined);
}

/** Which runner has a file. */
export function claim(file: string, taking: Claim[], suites: Claim[], library: Library): Claim | undefined {
  const facts = library.facts(file);
  if (!facts) return undefined;
  const named = frameworkNamedBy(facts, library, 0);
  const fits = ({ framework }: Claim) => (named ? framework === named : !framework.needsImport);
  const imports = facts.imports.some(({ local }) => DECLARER.test(local ?? ''));
  const taker = taking.find(fits) ?? (!named && imports ? taking[0] : undefined);
  if (taker) return taker;
  const refuser = around(file, suites).find(fits);
  if (refuser) return { ...refuser, excluded: true };
  return named || isNamedAsTest(file) || file.endsWith('.java') ? byDefault(facts, named) : undefined;
}

/** The runner that a file imports, itself or through the file that gives it `test`. */
function frameworkNamedBy(facts: TestFacts, library: Library, depth: number): Descriptor | undefined {
  const declaring = facts.imports.filter(({ local }) => DECLARER.test(local ?? ''));
  // `import { expect } from '@playwright/test'` alone does not make a Playwright test.
  const taken = facts.imports.filter(({ name, typeOnly }) => !typeOnly && !BORROWED.test(name ?? ''));
  const sources = [...declaring, ...taken, ...facts.exports].flatMap(({ module }) => module ?? []);
  const named = sources.flatMap((module) => FRAMEWORKS.filter((one) => one.module?.test(module)));
  if (named[0] || depth === DEEPEST_IMPORT) return named[0];
  for (const module of depth === 0 ? sources.slice(0, declaring.length) : sources) {
    for (const helper of library.helpersOf(facts.file, module)) {
      const found = frameworkNamedBy(helper, library, depth + 1);
      if (found) return found;
    }
  }
  return undefined;
}

function byDefault({ file, imports, scopes, routines }: TestFacts, named: Descriptor | undefined): Claim | undefined {
  const needsPytest =
    imports.some(({ module }) => module === 'pytest') || routines.some((one) => !one.scope && /^test/.test(one.name));
  const python = scopes.some(({ bases }) => /TestCase/.test(bases.join())) && !needsPytest ? 'unittest' : 'pytest';
  const name = named?.name ?? (file.endsWith('.py') ? python : file.endsWith('.java') ? 'junit' : 'jest');
  const framework = FRAMEWORKS.find((one) => one.name === name);
  const suite = name === 'pytest' ? pytestSuite('', {}, []) : { folder: '', includes: () => true };
  return framework && { framework, suite, guessed: (name === 'jest' && !named) || undefined };
}
