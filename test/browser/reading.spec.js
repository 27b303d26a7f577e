import { expect } from '@playwright/test';
import { expectAccessible, MARKUP, NO_MEDIA, RISKS, test, workspace } from './support.js';

const VIEWS = ['overview', 'spec?id=LOAN-2', 'cases?q=library-TC-103', 'questions', 'risks', 'changes?q=fines', 'run'];

test('the first screen says what is covered, what fails and what blocks', async ({ page, library }) => {
  await page.goto(library.url);
  const card = (name) => page.locator('section', { has: page.getByRole('heading', { name }) });
  await expect(page.getByText('2 of 3 requirements have a case')).toBeInViewport();
  await expect(card('Failing')).toContainText('Nothing shows');
  await expect(card('Held up')).toContainText('14 or 21 days?');
  await expect(card('Not covered')).toContainText('LOAN-3');
  await expect(page.getByRole('row', { name: 'Borrowing' })).toContainText('2 of 3');
});

test('a requirement leads to its cases, and a case back to its requirement', async ({ page, library }) => {
  await page.goto(`${library.url}#spec`);
  const panel = page.getByRole('complementary');
  await page.locator('.words', { hasText: 'returns a book' }).click();
  await expect(panel).toContainText('Nothing shows');
  await page.keyboard.press('k');
  await expect(page.getByRole('button', { name: 'LOAN-1: 2 cases to run' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(panel.locator('summary').first()).toBeFocused();

  await page.goto(`${library.url}#cases?q=library-TC-103`);
  await page.getByRole('link', { name: 'LOAN-2' }).click();
  await expect(page.getByRole('button', { name: 'LOAN-2: 1 case failed' })).toHaveAttribute('aria-current');
});

test('a count leads to what it counts', async ({ page, library }) => {
  await page.goto(library.url);
  await page.getByRole('link', { name: '1 failed' }).click();
  await expect(page.locator('.item summary .id')).toHaveText(['TC-103']);
  await page.goto(`${library.url}#spec`);
  await page.getByRole('button', { name: '1 without a case' }).click();
  await expect(page.getByRole('complementary').getByRole('heading')).toContainText('LOAN-3');
});

test('a question shows its words in their sentence', async ({ page, library }) => {
  await page.goto(`${library.url}#questions`);
  await expect(page.locator('blockquote', { has: page.locator('mark') })).toContainText(/A loan lasts .* in all/);
});

test('search and filters narrow the list, and outlast a reload', async ({ page, library }) => {
  await page.goto(`${library.url}#cases`);
  await page.keyboard.type('/CAFE lend');
  await page.reload();
  await expect(page.locator('.item .title')).toHaveText(['Lend a café guide']);
  await page.getByRole('searchbox').fill('');
  await page.getByLabel('Result').selectOption('fail');
  await expect(page.locator('.item summary .id')).toHaveText(['TC-103']);
});

test('a risk sits in its cell of the matrix', async ({ page, library }) => {
  await page.goto(`${library.url}#risks`);
  const medium = page.locator('tbody tr', { hasText: 'Medium' });
  await medium.getByRole('cell').last().getByRole('button').click();
  await expect(page.getByRole('article')).toBeFocused();
});

test('markup in a spec or a case stays text', async ({ page, library }) => {
  for (const view of ['overview', 'spec', 'cases', 'run?id=library-TC-103']) {
    await page.goto(`${library.url}#${view}`);
    await expect(page.locator('main')).toContainText(MARKUP);
    await expect(page.locator('img')).toHaveCount(0);
  }
});

test('the theme follows the system until it is chosen', async ({ page, library, browserName }) => {
  test.skip(browserName === 'firefox', NO_MEDIA);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(library.url);
  await page.getByRole('button', { name: 'Dark theme', pressed: true }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 1280],
  ['light', 320],
]) {
  test(`every view is accessible, ${colorScheme} at ${width} pixels`, async ({ page, library }) => {
    await page.setViewportSize({ width, height: 800 });
    for (const view of VIEWS) {
      await page.goto(`${library.url}#${view}`);
      await page.reload();
      await expectAccessible(page, view, width, colorScheme);
    }
  });
}

test('a long list grows as it is read, and prints whole', async ({ page, browserName }) => {
  const files = Array.from({ length: 500 }, (_, at) => [
    `plans/big/TC-${at + 1}.md`,
    `# Case\n\n**Steps:**\n1. Step ${at + 1}\n`,
  ]);
  const ws = workspace(Object.fromEntries(files));
  ws.run('view');
  await page.goto(`${ws.url}#cases`);
  await expect(page.locator('.item')).toHaveCount(100);
  await page.locator('.item').last().scrollIntoViewIfNeeded();
  await expect(page.locator('.item')).toHaveCount(200);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.getByText('Step 500')).toBeVisible();
  ws.remove();
  test.skip(browserName === 'firefox', NO_MEDIA);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Step 500')).toBeVisible();
  await expect(page.getByRole('searchbox')).toBeHidden();
});

const rules = (count) =>
  Array.from({ length: count }, (_, at) => `- FR-${at + 1}: The desk shall print form ${at + 1}.\n`).join('');

test("a search for a word of the plan's name finds the cases about it, and an id or a tag finds its own", async ({
  page,
  viewed,
}) => {
  const spec = `# Room Booking\n\n## Desk\n\n${rules(2)}- FR-3: The desk shall refuse a late booking.\n`;
  const ws = viewed({ 'room-booking.md': spec }, ['plan', 'room-booking.md']);
  for (const [query, count] of [
    ['booking', 1],
    ['room-booking-TC-002', 1],
    ['tc-00', 3],
    ['@room-booking', 3],
  ]) {
    await page.goto(`${ws.url}#cases?q=${query}`);
    await expect(page.locator('.item'), query).toHaveCount(count);
  }
});

test('Back returns to the same place in a long list, with the same rows open', async ({ page, viewed }) => {
  const ws = viewed({ 'spec.md': `# Desk\n\n${rules(130)}` }, ['plan', 'spec.md']);
  await page.goto(`${ws.url}#cases`);
  await page.locator('.item').last().scrollIntoViewIfNeeded();
  const row = page.locator('.item', { hasText: 'TC-120' });
  await row.locator('summary').click();
  const link = row.getByRole('link', { name: /^FR-/ });
  await link.scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  await link.dispatchEvent('click');
  await expect(page.getByRole('complementary')).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(link).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(top);
});

test('the overview sums up risks of any level', async ({ page, viewed }) => {
  await page.goto(viewed({ 'library-test-plan.md': RISKS.replace('High', 'Medium') }).url);
  await expect(page.locator('main')).toContainText(/1 risk.*Medium severity: 1.*Lost loans/);
});

test('two plans of one spec have distinct names, and an unknown plan is not replaced by another', async ({
  page,
  viewed,
}) => {
  const plans = ['web', 'mobile'].map((name) => ['plan', 'spec.md', '--feature', name]);
  const ws = viewed({ 'spec.md': `# Desk\n\n${rules(1)}` }, ...plans);
  await page.goto(`${ws.url}#spec`);
  await expect(page.getByLabel('Plan').getByRole('option')).toHaveText(['Desk (mobile)', 'Desk (web)']);
  for (const view of ['spec?feature=nope', 'cases?group=nope']) {
    await page.goto(`${ws.url}#${view}`);
    await expect(page.locator('main')).toContainText(/^No such plan.*nope.*Desk \(web\)$/);
  }
});
