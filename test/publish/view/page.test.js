import { expect, test } from 'vitest';
import { readEvidence } from '../../../src/evidence/requirements/evidence.js';
import { record, release } from '../../../src/index.js';
import { pageDocument } from '../../../src/publish/view/document.js';
import { view } from '../../../src/publish/view/index.js';
import { id, project, SPEC } from '../../planners/cases/project.js';
import { repository } from '../../support/git.js';

async function viewed(ws, options) {
  const html = ws.read((await view({ root: ws.root, ...options })).file);
  return { html, data: JSON.parse(/id="data">(.*?)<\/script>/s.exec(html)[1]) };
}

/** A line a block, with each requirement's words in braces. */
async function marked(name, text, quotes) {
  const ws = project({ [name]: text });
  const [document] = (await readEvidence([ws.path(name)], ws.root)).documents;
  const requirements = quotes.map(([quote, line, endLine], index) => ({
    id: `${index + 1}`,
    quote,
    source: { file: name, line, endLine },
  }));
  const show = (pieces) =>
    pieces
      .map(({ text, of, ends = [] }) => `${of ? `{${text}}` : text}${ends.map((each) => `#${each}`).join('')}`)
      .join('')
      .replaceAll('}{', '');
  return pageDocument(document, requirements).blocks.flatMap((block) =>
    block.kind === 'table' ? block.rows.map((cells) => cells.map(show).join(' | ')) : show(block.text),
  );
}

test('marks the words of each requirement, through code, cells and several blocks', async () => {
  const text =
    'Hi. `save()` must **keep** it. It must go.\n\n| A | B |\n|---|---|\n| x | It must stay |\n\n- Given a\n- Then b\n';
  const quotes = [
    ['save() must keep it.', 1],
    ['It must go.', 1],
    ['It must stay', 5],
    ['Given a; Then b', 7, 8],
  ];
  expect(await marked('a.md', text, quotes)).toEqual([
    'Hi. {`save()` must keep it.}#1 {It must go.}#2',
    'x | {It must stay}#3',
    '{Given a}',
    '{Then b}#4',
  ]);
});

test('marks the line of a quote that it cannot find', async () => {
  expect(await marked('a.md', 'Stop.\n\nGo on. Run.\n', [['Other words', 3]])).toEqual(['Stop.', '{Go on. Run.}#1']);
});

test('the page holds the spec, its cases, their results and what is stale', async () => {
  const ws = project();
  await ws.plan();
  ws.edit('loans.md', '21 days', '14 days');
  ws.write('junit.xml', `<testsuite><testcase name="fines @${id(2)}"><failure message="Lent"/></testcase></testsuite>`);
  const { data } = await viewed(ws, { results: [ws.path('junit.xml')] });
  const [{ requirements, cases }] = data.features;
  expect(data.title).toBe('Library Loans');
  expect(requirements[1]).toMatchObject({ id: 'FR-002', section: 'Borrowing', caseIds: [id(2)] });
  expect(cases[1].runs).toMatchObject([{ outcome: 'fail', message: 'Lent' }]);
  expect(data.problems).toMatchObject([{ kind: 'stale', caseId: id(1) }]);
});

test('no text can end the data or the title', async () => {
  const words = '`</title></script><!--<script>`';
  const ws = project({ 'loans.md': SPEC.replace('Library Loans', `Loans ${words}`).replace('a receipt', words) });
  await ws.plan({ feature: 'loans' });
  const { html, data } = await viewed(ws);
  expect(html.match(/<\/?(?:script|title)|<!--/g)).toEqual([
    '<!--',
    '<title',
    '</title',
    '<script',
    '</script',
    '<script',
    '</script',
  ]);
  expect(data.features[0].requirements[2].wording).toContain('</script>');
});

test('replaces its own page and no other file, and is never read as a spec', async () => {
  const ws = project({ 'loans.md': SPEC, 'mine.html': '<p>Mine</p>' });
  await expect(viewed(ws)).rejects.toMatchObject({ code: 'NO_PLANS' });
  await ws.plan();
  await viewed(ws);
  const { stdout } = await ws.run(['view', '--json']);
  expect(JSON.parse(stdout)).toEqual({
    schemaVersion: 1,
    file: 'plans/index.html',
    features: 1,
    cases: 3,
    scenarios: 0,
    risks: 0,
  });
  await expect(viewed(ws, { out: ws.path('mine.html') })).rejects.toMatchObject({ code: 'OUTPUT_EXISTS' });
  expect(ws.read('mine.html')).toBe('<p>Mine</p>');
  await expect(ws.plan({ docs: ['plans/index.html'] })).rejects.toMatchObject({ code: 'OWN_OUTPUT' });
});

test('a missing spec or a damaged scenario is shown as a problem', async () => {
  const ws = project();
  await ws.plan();
  ws.remove('loans.md');
  ws.write('plans/changes/a/scenario-1.test.md', 'No front matter');
  const { data } = await viewed(ws);
  expect(data.features[0].cases).toHaveLength(3);
  expect(data.problems.map(({ kind }) => kind)).toEqual(['missing-source', 'malformed']);
});

test("a finding's file gives a time to a failure, and none to a pass, which would replace a tester's mark", async () => {
  const ws = project({ 'plans/cart/TC-001.md': '# Add\n' });
  ws.write('a.json', JSON.stringify(['fail', 'pass'].map((status) => ({ caseId: 'TC-1', status, description: '' }))));
  const { data } = await viewed(ws, { results: [ws.path('a.json')] });
  expect(data.features[0].cases[0].runs.map(({ at }) => typeof at)).toEqual(['string', 'undefined']);
});

test('the page has the verdict of release, and embeds only screenshots of the workspace', async () => {
  const ws = project({ 'app/plans/cart/TC-001.md': '# Add\n', 'app/a.png': 'ours', 'private.png': 'theirs' });
  const findings = ['a.png', '../private.png'].map((screenshot) => ({
    caseId: 'TC-1',
    status: 'fail',
    description: '',
    screenshot,
  }));
  ws.write('app/findings.json', JSON.stringify(findings));
  const root = ws.path('app');
  await record([ws.path('app/findings.json')], { root, build: '1' });
  ws.write('app/findings.json', JSON.stringify(findings.toReversed()));
  const dataOf = async (options) => (await viewed({ root, read: (file) => ws.read(`app/${file}`) }, options)).data;
  const { cases: _, ...verdict } = await release({ root });
  expect((await dataOf()).release).toEqual(verdict);
  const { screenshots } = await dataOf({ results: [ws.path('app/findings.json')] });
  expect(screenshots).toEqual({ 'a.png': `data:image/png;base64,${btoa('ours')}` });
});

test('marks are kept by project: by its remote without any token, else by its folder', async () => {
  const keyOf = async (remote) => {
    const repo = repository({ 'plans/cart/TC-001.md': '# Add\n' });
    if (remote) repo.git('remote', 'add', 'origin', remote);
    return (await viewed(repo)).data.storageKey;
  };
  expect(await keyOf('https://ci:one@example.com/a')).toBe(await keyOf('https://ci:two@example.com/a'));
  expect(await keyOf('https://example.com/a')).not.toBe(await keyOf('https://example.com/b'));
  expect(await keyOf()).not.toBe(await keyOf());
});
