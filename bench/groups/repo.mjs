// The commands that read code, on a clone of a real repository.
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, statSync, symlinkSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { emptyCache, medians, newFolder, node, proofplan } from '../measure.mjs';
import { options } from '../options.mjs';
import { compare } from '../tables.mjs';

const script = (name) => `function ${name}() {}`;
/** What an edit adds to a file. A comment would be too easy. */
const DECLARATIONS = {
  '.js': script,
  '.jsx': script,
  '.ts': script,
  '.tsx': script,
  '.py': (name) => `def ${name}():\n    pass`,
  '.go': (name) => `func ${name}() {}`,
  '.java': (name) => `class ${name} {}`,
};
const JEST = 'node_modules/jest/bin/jest.js';

let edits = 0;

export function repo() {
  const folder = cloneOf(resolve(options.repo));
  const file = options.edit ?? typicalFile(folder);
  const name = basename(resolve(options.repo));
  warmAgainstCold(folder, file, name);
  if (!existsSync(join(folder, JEST)))
    return console.error(`${name} has no Jest installed, so \`tests\` is not compared.`);

  const ours = () => proofplan(folder, ['tests', '--base', 'HEAD']);
  const jest = () => node(folder, [JEST, '--findRelatedTests', file, '--listTests']);
  ours();
  jest();
  const edited = () => {
    edit(folder, file);
    return ours();
  };
  const used = medians({ edited, jest, ours }, Math.max(5, options.runs));
  const theirs = '`jest --findRelatedTests --listTests`';
  compare(`\`tests --base\`, ${name}`, used.ours, theirs, used.jest, 'under 1');
  compare('The same, after an edit of one file', used.edited, theirs, used.jest, 'under 1');
}

export function warmAgainstCold(folder, file, name) {
  const warm = () => proofplan(folder, ['strategy']);
  const cold = () => {
    emptyCache();
    return warm();
  };
  const edited = () => {
    edit(folder, file);
    return warm();
  };
  const used = medians({ cold, warm, edited });
  compare(`\`strategy\`, ${name}`, used.warm, 'A cold run', used.cold, 0.2);
  compare('The same, after an edit of one file', used.edited, 'A cold run', used.cold);
}

function edit(folder, file) {
  const declare = DECLARATIONS[extname(file)];
  if (!declare) throw new Error(`--edit takes a file that ends in one of ${Object.keys(DECLARATIONS).join(' ')}.`);
  appendFileSync(join(folder, file), `\n${declare(`added${++edits}`)}\n`);
}

/** The benchmark edits a file, so it never works in the user's own checkout. */
function cloneOf(original) {
  const folder = newFolder();
  execFileSync('git', ['clone', '--quiet', '--shared', original, folder], { stdio: 'pipe' });
  const modules = join(original, 'node_modules');
  if (existsSync(modules)) symlinkSync(modules, join(folder, 'node_modules'), 'junction');
  appendFileSync(join(folder, '.git/info/exclude'), '\nnode_modules\n');
  return folder;
}

/** The source file of median size. */
function typicalFile(folder) {
  const files = execFileSync('git', ['ls-files', '-z'], { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 })
    .split('\0')
    .filter((file) => extname(file) in DECLARATIONS && !/test|spec|fixture|\.d\.ts$/i.test(file))
    .map((file) => ({ file, size: statSync(join(folder, file)).size }))
    .sort((a, b) => a.size - b.size);
  return files[Math.floor(files.length / 2)].file;
}
