import { expect, test } from 'vitest';
import { loadDocuments } from '../../../src/evidence/documents/load.js';
import { roleOf } from '../../../src/evidence/documents/roles.js';
import { workspace } from '../../support/workspace.js';

const TEXT = 'Doors lock.\n';
const PLAN = '# Test Plan\n\n<!-- proofplan:begin cases -->\n';

function load(files, ...paths) {
  const { root, path } = workspace(files);
  return loadDocuments(paths.map(path), root);
}
const filled = (...names) => Object.fromEntries(names.map((name) => [name, TEXT]));
const filesOf = ({ documents }) => documents.map(({ file }) => file);

test('reads a folder in a stable order, the combined plan first, and each file once', async () => {
  const read = ['combined-plan.md', 'architecture.md', 'part 2.TXT', 'part 10.html', 'plans/mine.md'];
  const skipped = [
    '.git/a.md',
    'node_modules/a/b.md',
    '~$spec.docx',
    'plans/a/a-TC-001.md',
    'plans/scenario-1.test.md',
  ];
  const result = await load({ ...filled(...read, ...skipped), 'plans/a/test-plan.md': PLAN }, '.', 'architecture.md');
  expect(filesOf(result)).toEqual(read);
  expect(result.notices).toEqual([]);
});

test('names each file that it skips, once for each reason', async () => {
  const unread = ['tasks.md', 'checklists/requirements.md', 'old.doc', 'a.rst', 'b.rst', 'logo.png', 'ci.yml'];
  const sheets = { 'prices.csv': 'id,name,description\n1,Key,A brass key\n', 'latin.csv': Buffer.from([0xe9, 0x2c]) };
  const result = await load({ ...filled('spec.md', ...unread), 'blank.md': '\n', ...sheets }, '.');
  expect(filesOf(result)).toEqual(['spec.md']);
  const named = result.notices.flatMap((notice) => /^Skipped (.+?): \S/.exec(notice)[1].split(' and '));
  expect(named.sort()).toEqual([...unread, 'blank.md', ...Object.keys(sheets)].sort());
  expect(result.notices).toHaveLength(8);
});

test('reads working notes that are named, or that have no spec beside them', async () => {
  expect(await load(filled('spec.md', 'tasks.md'), '.', 'tasks.md')).toMatchObject({
    documents: [{}, {}],
    notices: [],
  });
  expect(filesOf(await load(filled('tasks.md'), '.'))).toEqual(['tasks.md']);
});

test('reads UTF-16, and a file outside the workspace', async () => {
  const { path } = workspace({ 'a.md': Buffer.from(`\uFEFF${TEXT}`, 'utf16le') });
  const { documents } = await loadDocuments([path('a.md')], path('inner'));
  expect(documents).toMatchObject([{ file: '../a.md', format: 'markdown', blocks: [{ text: 'Doors lock.' }] }]);
});

test.each([
  ['Combined_Plan.md', '', 'primary'],
  ['design.md', '', 'architecture'],
  ['security-review.md', '', 'security-review'],
  ['completion-report.md', '', 'completion-report'],
  ['notes.md', 'Lockers: Security Review', 'security-review'],
  ['notes.md', 'Completion Report — Lockers', 'completion-report'],
  ['spec.md', 'Plugin architecture', 'spec'],
  ['design-tokens.md', 'Design tokens', 'spec'],
  ['security.md', 'Security settings', 'spec'],
  ['tab-completion.md', 'Tab completion', 'spec'],
])('%s titled %j is %s', (file, title, role) => {
  expect(roleOf(file, title)).toBe(role);
});

test.each([
  ['DOCUMENT_NOT_FOUND', {}, 'a.md'],
  ['DOCUMENT_NOT_FOUND', filled('a.md'), 'a.md/b.md'],
  ['EMPTY_DOCUMENT', { 'a.pdf': '' }, 'a.pdf'],
  ['EMPTY_DOCUMENT', { 'a.md': '<!-- later -->\n' }, 'a.md'],
  ['BINARY_FILE', { 'a.md': Buffer.from([1, 0, 2]) }, 'a.md'],
  ['BAD_ENCODING', { 'a.txt': Buffer.from('caf\xe9 x', 'latin1') }, '.'],
  ['UNSUPPORTED_FORMAT', filled('a.doc'), 'a.doc'],
  ['NO_DOCUMENTS', { 'a.png': 'x', 'plan.md': PLAN }, '.'],
  ['OWN_OUTPUT', { 'plan.md': PLAN }, 'plan.md'],
  ['OWN_OUTPUT', filled('a-TC-001.md'), 'a-TC-001.md'],
  ['OWN_OUTPUT', filled('ledger.json'), 'ledger.json'],
])('refuses with %s (%#)', async (code, files, path) => {
  await expect(load(files, path)).rejects.toMatchObject({ code, nextStep: expect.stringMatching(/\w/) });
});

test('an API description reads the same with any line ends', async () => {
  const lines = ['openapi: 3.1.0', 'paths:', '  /doors:', '    get:', '      summary: List the doors'];
  for (const end of ['\n', '\r\n', '\r']) {
    const { documents } = await load({ 'api.yaml': lines.join(end) }, 'api.yaml');
    expect(documents[0].api.operations).toMatchObject([{ route: 'GET /doors', source: { line: 5 } }]);
  }
});
