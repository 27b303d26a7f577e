import { expect, it } from 'vitest';
import { design } from '../support/design.js';

const code = (text) => `\`\`\`\n${text}\n\`\`\``;
const casesOf = (...blocks) =>
  design(['# Kiln API', ...blocks].join('\n\n')).cases.filter(({ technique }) => technique === 'endpoint');

it('sends the body under a heading, and expects each answer that has a cause', () => {
  const [booked, stranger, full, ...others] = casesOf(
    '## POST /firings',
    'Books a firing.',
    '**Auth**: Required',
    '**Request**',
    code('{\n  "cone": 6 // 1 to 10\n}'),
    '**Response** `201 Created`',
    code('{ "id": 4 }'),
    '**Errors**',
    '- `409` - The kiln is full\n- `500` Internal Server Error',
  );
  expect(booked).toMatchObject({ basis: 'stated', testData: ['Body: `{ "cone": 6 }`'] });
  expect(booked.expectedResult.join()).toMatch(/201.*"id": 4/);
  expect(booked.title).toContain('Books a firing');
  expect(stranger).toMatchObject({ basis: 'inferred', type: 'Security' });
  expect([full.expectedResult, full.steps[0], others]).toEqual([
    ['The status is 409'],
    expect.stringContaining('The kiln is full'),
    [],
  ]);
});

it("keeps one endpoint's body from the next", () => {
  const cases = casesOf('## Load', code('PUT /shelves/{id}\n\n{ "pots": 3 }'), '## List shelves', code('GET /shelves'));
  expect(cases.map(({ purpose, testData, basis }) => [purpose, testData, basis])).toEqual([
    ['endpoint:PUT /shelves/{id}:success', ['Body: `{ "pots": 3 }`'], 'inferred'],
  ]);
});

it('takes an example request for no endpoint, and a failure for no success', () => {
  const cases = casesOf(
    '## GET /pots/{id}',
    'Shows a pot.',
    code('GET /pots/7'),
    'Response:',
    code('{ "error": "gone" }'),
  );
  expect(cases.map(({ expectedResult }) => expectedResult.join())).toEqual([]);
});

it('reads rows and lines, and designs no request whose input and answer are not shown', () => {
  const cases = casesOf(
    '## Routes',
    '| Method | Path | Description |\n|---|---|---|\n| GET | /pots | Lists pots |\n| POST | /pots | Adds a pot |',
    '## Empty the kiln',
    '- **URL**: `DELETE /kiln/load`\n- **Response**: 204',
  );
  expect(cases.map(({ purpose }) => purpose)).toEqual(['endpoint:DELETE /kiln/load:success']);
});

it('tries the rules under an endpoint through it, and leaves out no path parameter', () => {
  const fields =
    '- `id` (integer, required): The pot must exist\n- `glaze` (string, required): The glaze must be given';
  const { cases } = design(
    `# Kiln\n\n## PUT /pots/{id}\n\nThe request must hold these parameters.\n\n### Validation requirements\n\n${fields}\n`,
  );
  expect(cases.filter(({ technique }) => technique === 'partitions')).toMatchObject([
    {
      purpose: 'partition:required:glaze:missing',
      preconditions: expect.arrayContaining(['The request is `PUT /pots/{id}`']),
    },
  ]);
});

it('makes no requirement of an endpoint that was decided against', () => {
  const { requirements } = design(`# Kiln\n\n## Alternatives considered\n\n### GET /old\n\n${code('GET /older')}\n`);
  expect(requirements).toEqual([]);
});

it('sends a body with no label where the answer is told after it, and gives that sentence no case of its own', () => {
  const told = 'Returns 201 with the new firing. Returns 409 if the kiln is full.';
  const { cases, requirements } = design(`# Kiln\n\n## POST /firings\n\n${code('{ "cone": 6 }')}\n\n${told}\n`);
  const own = cases.filter(({ depth }) => depth !== 'charter');
  expect(own).toMatchObject([
    { testData: ['Body: `{ "cone": 6 }`'], expectedResult: [expect.stringContaining('201')] },
    { depth: 'designed', expectedResult: ['The status is 409'] },
  ]);
  expect(own.flatMap(({ requirementIds }) => requirementIds)).toEqual(requirements.map(({ id }) => id));
});
