// Other tests call the source. These run what the build makes of it, with the packages that it bundles.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import * as built from '../../dist/index.js';
import * as source from '../../src/index.js';
import { modelServer } from '../drafting/model/server.js';
import { WIRES } from '../drafting/model/wires.js';
import { docx, paragraph, pdf, run } from '../evidence/documents/support.js';
import { workspace } from '../support/workspace.js';

const rule = (thing) => `The kiosk must print a ${thing}.`;

test('the built library exports what the source does', () => {
  expect(Object.keys(built)).toEqual(expect.arrayContaining(Object.keys(source)));
});

test('the built CLI reads every format of document', async () => {
  const shiftJis = Buffer.from('93fa967b', 'hex');
  const ws = workspace({
    'specs/a.adoc': rule('map'),
    'specs/b.docx': await docx(paragraph(run(rule('badge')))),
    'specs/c.pdf': await pdf([[[60, 200, rule('ticket')]]]),
    'specs/d.xlsx': await writeExcelFile([['Requirement'], [rule('voucher')]]).toBuffer(),
    'specs/e.csv': `Requirement\n${rule('label')}\n`,
    'specs/f.html': Buffer.concat([Buffer.from('<meta charset="shift_jis"><p>The kiosk must show '), shiftJis]),
    'specs/g.feature': 'Feature: Kiosk\nScenario: Permit\nWhen I pay\nThen I get a permit\n',
    'specs/h.yaml': 'openapi: 3.1.0\npaths:\n  /lockers:\n    get:\n      summary: List the lockers\n',
  });
  const { stdout, stderr } = await ws.run(['requirements', 'specs', '--json']);
  expect(stderr).not.toMatch(/error|warning/i);
  const quotes = JSON.stringify(JSON.parse(stdout).requirements);
  for (const word of ['map', 'badge', 'ticket', 'voucher', 'label', '日本', 'permit', 'lockers'])
    expect(quotes).toContain(word);
});

test.each(['anthropic', 'openai', 'google', 'compatible'])('the built library can ask %s', async (provider) => {
  const cases = [
    {
      title: 'Print a map',
      requirementIds: ['R-001'],
      priority: 'P0',
      steps: ['Press Print'],
      expectedResult: ['The kiosk prints a map'],
    },
  ];
  const { model, baseUrl } = await modelServer(provider, ({ claims, plan }) => {
    if (claims) return { draft: { verdicts: claims.map(({ id }) => ({ id, verdict: 'stated' })) } };
    return { draft: plan ? { missing: [] } : { cases } };
  });
  vi.stubEnv(WIRES[provider].keyVariable, 'made-up-key');
  const { root, path } = workspace({ 'kiosk.md': rule('map') });
  const result = await built.plan([path('kiosk.md')], { root, model, baseUrl });
  expect(result.cases.map(({ title }) => title)).toContain('Print a map');
});

test('compiled code is kept, used again, and rebuilt when it is damaged', async () => {
  const cache = workspace();
  const help = () => workspace().run(['--help'], { env: { PROOFPLAN_CACHE_DIR: cache.root } });
  const first = await help();
  const file = cache.path(cache.list()[0]);
  const { mtimeMs } = statSync(file);
  expect(await help()).toEqual(first);
  expect(statSync(file).mtimeMs).toBe(mtimeMs);

  const damaged = readFileSync(file).fill(7, 2000, 9000);
  writeFileSync(file, damaged);
  expect(await help()).toEqual(first);
  expect(readFileSync(file).equals(damaged)).toBe(false);
});
