// No mark is lost, and none hides a failure.
import { expect } from '@playwright/test';
import { caseFiles, press, saveFindings, test } from './support.js';

const CASES = caseFiles('P0', 'P1');
const progress = (page) => page.locator('.progress');
const failing = (page) => page.locator('section', { has: page.getByRole('heading', { name: 'Failing' }) });

async function fail(page, note) {
  await press(page, 'f');
  await page.keyboard.type(note);
  await press(page, 'Escape');
}

async function reopen(page, url) {
  await page.goto(url);
  await page.reload();
}

test('a second tab shows a failure before it can replace it', async ({ page, context, viewed }) => {
  const ws = viewed(CASES);
  const other = await context.newPage();
  for (const tab of [other, page]) await tab.goto(`${ws.url}#run`);
  await fail(page, 'It broke');
  await expect(other.getByLabel('Note')).toHaveValue('It broke');
  await press(other, 'p');
  await expect(other.getByRole('alert')).toContainText('Another tab');
  expect((await saveFindings(page, ws)).findings).toMatchObject([{ status: 'fail', description: 'It broke' }]);
  await press(other, 'p');
  await expect(progress(page)).toHaveText('1 passed 1 to run');
});

test("the overview follows another tab's marks", async ({ page, context, viewed }) => {
  const ws = viewed(CASES);
  const other = await context.newPage();
  await page.goto(ws.url);
  await other.goto(`${ws.url}#run`);
  await fail(other, 'It broke');
  await expect(failing(page)).toContainText('It broke');
});

test('projects in folders of one name have their own marks', async ({ page, viewed }) => {
  const [a, b] = [viewed(CASES), viewed(CASES)];
  await page.goto(`${a.url}#run`);
  await fail(page, 'It broke');
  // Pages that were downloaded to one place share a storage in every browser.
  const first = a.read('plans/index.html');
  a.write('plans/index.html', b.read('plans/index.html'));
  await page.reload();
  await expect(progress(page)).toHaveText('2 to run');
  await press(page, 'p');
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Start over' }).click();
  await expect(progress(page)).toHaveText('2 to run');
  a.write('plans/index.html', first);
  await page.reload();
  await expect(progress(page)).toHaveText('1 failed 1 to run');
});

for (const isTimed of [true, false]) {
  test(`a later finding ${isTimed ? 'with' : 'without'} a time replaces a mark, and a retest replaces that`, async ({
    page,
    viewed,
  }) => {
    const ws = viewed(CASES);
    await page.goto(`${ws.url}#run`);
    await press(page, 'p');
    await expect(progress(page)).toHaveText('1 passed 1 to run');
    const recordedAt = isTimed ? new Date().toISOString() : undefined;
    ws.write('later.json', JSON.stringify([{ caseId: 'TC-001', status: 'fail', description: 'It broke', recordedAt }]));
    ws.run('view', '--results', 'later.json');
    await reopen(page, ws.url);
    await expect(failing(page)).toContainText('It broke');
    await page.goto(`${ws.url}#run?id=cart-TC-001`);
    await expect(progress(page)).toHaveText('1 failed 1 to run');
    await press(page, 'p');
    await expect(progress(page)).toHaveText('1 passed 1 to run');
  });
}

test("a tester's pass does not replace the explorer's failure", async ({ page, viewed }) => {
  const findings = [{ caseId: 'TC-001', status: 'fail', description: 'It broke', tester: 'proofplan explore' }];
  const ws = viewed({ ...CASES, 'a.json': JSON.stringify(findings) }, ['record', 'a.json', '--build', '1']);
  await page.goto(`${ws.url}#run`);
  await press(page, 'p');
  await page.getByRole('link', { name: 'Overview' }).click();
  await expect(failing(page)).toContainText('It broke');
});

test('once the words change, a failure stays and says so, and a pass no longer counts', async ({ page, viewed }) => {
  const ws = viewed(CASES);
  await page.goto(`${ws.url}#run`);
  await fail(page, 'It broke');
  await press(page, 'j', 'p');
  for (const [file, text] of Object.entries(CASES)) ws.write(file, text.replace('Close', 'Shut'));
  ws.run('view');
  await reopen(page, `${ws.url}#cases?result=fail`);
  await expect(page.locator('.item')).toContainText(/made on earlier wording.*It broke/);
  await page.goto(`${ws.url}#run`);
  await expect(progress(page)).toHaveText('1 failed 1 to run');
  await saveFindings(page, ws);
  const { features } = ws.run('check', '--results', 'findings.json');
  expect(features[0].cases.map(({ result }) => result)).toEqual(['fail', 'not-run']);
});

test('the marks of version 0.1.0 open, and stay cleared', async ({ page, viewed }) => {
  const ws = viewed(CASES);
  await page.goto(`${ws.url}#run`);
  // As that version stored them for a folder named app. The second case had other words.
  await page.evaluate(() => {
    const at = '2026-01-01T00:00:00.000Z';
    localStorage.setItem(
      'proofplan:1:a172cedcae:cart-TC-001:959a5fe976',
      JSON.stringify({ note: '', status: 'pass', at }),
    );
    localStorage.setItem(
      'proofplan:1:a172cedcae:cart-TC-002:0123456789',
      JSON.stringify({ note: 'It broke', status: 'fail', step: 2, at }),
    );
  });
  await page.reload();
  await expect(progress(page)).toHaveText('1 passed 1 failed');
  expect((await saveFindings(page, ws)).findings[1]).toMatchObject({ step: 2, description: 'It broke' });
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Start over' }).click();
  await page.reload();
  await expect(progress(page)).toHaveText('2 to run');
});

test('marks belong to a build, and those that were never saved stay within reach', async ({ page, viewed }) => {
  const ws = viewed({ ...CASES, 'junit.xml': '<testsuite><testcase name="@cart-TC-002"/></testsuite>' });
  await page.goto(`${ws.url}#run`);
  await fail(page, 'It broke');
  await page.getByLabel('Build').fill('7');
  await press(page, 'Enter');
  await expect(progress(page)).toHaveText('1 failed 1 to run');
  ws.run('record', 'junit.xml', '--build', '8');
  ws.run('view');
  await page.reload();
  await expect(page.getByLabel('Build')).toHaveValue('8');
  await expect(progress(page)).toContainText(/^2 to run.*1 unsaved mark of build 7/);
  await page.getByRole('button', { name: 'Open that run' }).click();
  expect(await saveFindings(page, ws)).toMatchObject({ build: '7', findings: [{ status: 'fail' }] });
});
