import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { thing } from './words.mjs';

const FUNCTIONS_A_MODULE = 12;
const TESTED_A_MODULE = 8;
const VERBS = 'charge refund delete update approve list rename archive export count merge notify'.split(' ');

function nameOf(n, at) {
  const words = thing(n).map((word) => word[0].toUpperCase() + word.slice(1));
  return `${VERBS[at]}${words.join('')}`;
}

const pathOf = (n) => `area${Math.floor(n / 25)}/${thing(n).join('-')}`;

export const FIRST_SOURCE = `src/${pathOf(0)}.ts`;

function sourceOf(n) {
  const lower = Math.floor(n / 2);
  const helper = n > 0 ? nameOf(lower, 9) : 'Object';
  const functions = Array.from(
    { length: FUNCTIONS_A_MODULE },
    (_, at) => `export function ${nameOf(n, at)}(user, record) {
  if (!user.roles.includes('clerk')) {
    throw new Error('Only clerks may do this');
  }
  if (record.amount > LIMIT) {
    throw new RangeError('The amount is too high');
  }
  const lines = [];
  for (const line of record.lines) {
    if (line.quantity > 0) {
      lines.push({ ...line, total: line.quantity * line.price });
    }
  }
  const related = ${at === 0 ? `${helper}(user, record)` : 'null'};
  return { id: record.id, lines, related, step: ${at} };
}
`,
  );
  const imported = n > 0 ? `import { ${helper} } from '../${pathOf(lower)}.js';\n` : '';
  const route = `router.post('/${thing(n).join('-')}', (request, response) => response.json(${nameOf(n, 0)}(request.user, request.body)));`;
  return `import { Router } from 'express';\n${imported}\nconst LIMIT = 500;\nexport const router = Router();\n${route}\n\n${functions.join('\n')}`;
}

function testOf(n) {
  const names = Array.from({ length: TESTED_A_MODULE }, (_, at) => nameOf(n, at));
  const tests = names.map(
    (name, at) => `describe('${name}', () => {
  it('totals the lines', () => {
    const result = ${name}({ roles: ['clerk'] }, { id: ${at}, amount: 5, lines: [{ quantity: 2, price: 3 }] });
    expect(result.lines[0].total).toBe(6);
  });
  it('refuses a guest', () => {
    expect(() => ${name}({ roles: [] }, {})).toThrow('Only clerks may do this');
  });
});
`,
  );
  return `import { describe, expect, it } from 'vitest';\nimport { ${names.join(', ')} } from '../../src/${pathOf(n)}.js';\n\n${tests.join('\n')}`;
}

/** A committed Vitest project of about `lines`, on a branch that changes a limit in `changed` files. */
export function makeRepository(folder, lines, changed) {
  const write = (name, text) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
    return text.split('\n').length;
  };
  const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', '-c', 'commit.gpgsign=false'];
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: folder });
  write(
    'package.json',
    JSON.stringify({ type: 'module', scripts: { test: 'vitest run' }, devDependencies: { vitest: '4' } }),
  );
  write('.gitignore', 'plans\n');
  let modules = 0;
  for (let written = 0; written < lines; modules++) {
    written += write(`src/${pathOf(modules)}.ts`, sourceOf(modules));
    written += write(`test/${pathOf(modules)}.test.ts`, testOf(modules));
  }
  git('init', '-q', '-b', 'main');
  git('add', '-A');
  git('commit', '-q', '-m', 'Start');
  git('checkout', '-q', '-b', 'lower-limits');
  for (let at = 0; at < changed; at++) {
    const name = `src/${pathOf(Math.floor((at * modules) / changed))}.ts`;
    write(name, readFileSync(join(folder, name), 'utf8').replace('LIMIT = 500', 'LIMIT = 400'));
  }
  git('commit', '-q', '-a', '-m', 'Lower the limits');
  return folder;
}
