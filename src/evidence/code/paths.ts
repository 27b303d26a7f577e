import { posix } from 'node:path';
import { grammarOf } from './parser.js';

const VENDORED =
  /(^|\/)(node_modules|bower_components|vendor|third[_-]party|site-packages|__pycache__|\.venv|venv|\.tox|\.yarn|\.git)\//;
const BUNDLE_NAME = /[.-](?:min\.[cm]?js|bundle\.js)$/;
const GENERATED_NAME = /(\.pb(\.gw)?\.go|_pb2(_grpc)?\.py|\.(gen|generated)\.\w+)$/;
const BUILT =
  /^(?!(?:.*\/)?src\/)((?:.*?\/)?)(?:(?:dist|\.next|\.nuxt|\.output)\/.*\.[cm]?[jt]sx?|build\/lib\/.*\.py)$/;
const MAY_BE_BUILT = /^((?:.*?\/)?)(?:lib|build|out|esm?|cjs)\/(.*?)(?:\.d\.[cm]?ts|\.[cm]?js)$/;
const GENERATED_HEADER =
  /^\s*(?:\/\/|#|\/?\*+).{0,200}(@generated\b|\b(?:auto-?)?generated\b.{0,200}do not (edit|modify))/im;
const TEST_FOLDER = /(^|\/)(tests?|\w+[-_]tests|tests[-_]\w+|__(tests|mocks|fixtures)__|e2e|cypress|testdata)\//;
const TEST_NAME = /[._-](test|spec|cy)(-d)?\.\w+$|(^|\/)(test_[^/]*|tests?|conftest)\.py$/;
const NAMED_AS_A_TEST =
  /[._-](?:test|spec|cy|e2e-spec)\.[cm]?[jt]sx?$|(?:^|\/)(?:test_[^/]*|tests)\.py$|_test\.(?:py|go)$|(?:Tests?|IT)\.java$/;
export const OTHER_TESTS = /(?:^|\/)(?:tests?|spec)\/|[._-](?:test|spec)\.\w+$|Tests?\.\w+$/;
// Java packages are often named `com.example`.
const EXAMPLE = /^(?!.*\/java\/)((?:.*?\/)?_*(?:examples?|samples?|demos?|docs?|playground|bench(?:marks?)?))\//;
const OTHER_LANGUAGES = new Set(
  'c cc cpp cxx h hpp cs fs vb rb rs php kt kts scala groovy swift m mm dart ex exs erl hs lua pl r jl clj zig astro'.split(
    ' ',
  ),
);
const MINIFIED_LINE_LENGTH = 400;

export function isVendored(path: string): boolean {
  return VENDORED.test(path);
}

/** Written by a tool, minified files included. */
export function isGenerated(path: string, text: string): boolean {
  return (
    isBundle(path, text) || BUILT.test(path) || GENERATED_NAME.test(path) || GENERATED_HEADER.test(text.slice(0, 1500))
  );
}

/** A bundled or minified script. */
export function isBundle(path: string, text: string): boolean {
  if (BUNDLE_NAME.test(path)) return true;
  return /\.[cm]?js$/.test(path) && text.length > 5000 && text.length / text.split('\n').length > MINIFIED_LINE_LENGTH;
}

/**
 * For build output, the folder that it was built in, ending in a slash unless it is the workspace. People write in `lib/`
 * and `build/` too, so a script there counts only if `src/` has its TypeScript source.
 */
export function buildFolderOf(path: string, exists: (path: string) => boolean): string | undefined {
  const [, folder, stem] = MAY_BE_BUILT.exec(path) ?? [];
  const hasSource = stem !== undefined && ['ts', 'tsx', 'mts'].some((end) => exists(`${folder}src/${stem}.${end}`));
  return hasSource ? folder : BUILT.exec(path)?.[1];
}

/** Tests and their helpers, by convention. What a runner really runs is for the inventory to say. */
export function isTestPath(path: string): boolean {
  // A name says so only of code. Of a document or a data file, "spec" and "test" may mean anything.
  return TEST_FOLDER.test(path) || (TEST_NAME.test(path) && (grammarOf(path) !== undefined || isOtherLanguage(path)));
}

export function isNamedAsTest(path: string): boolean {
  return NAMED_AS_A_TEST.test(path);
}

/** The top folder of the example, benchmark or document that the file belongs to. */
export function exampleFolderOf(path: string): string | undefined {
  return EXAMPLE.exec(path)?.[1];
}

export function isOtherLanguage(path: string): boolean {
  return OTHER_LANGUAGES.has(posix.extname(path).slice(1).toLowerCase());
}

/** The file's folder, then each one above it, down to `.`. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

export function isUnder(folder: string, path: string): boolean {
  return folder === '.' || folder === '' || path.startsWith(`${folder}/`);
}
