import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { reportSchema } from '../../../src/store/findings/report.js';
import { findingsFileSchema } from '../../../src/store/findings/schema.js';

const published = (path) => JSON.parse(readFileSync(new URL(`../../../${path}`, import.meta.url)));

test.each([
  ['findings', findingsFileSchema],
  ['report', reportSchema],
])('the published %s schema is the one in use', (name, schema) => {
  expect(published(`schemas/${name}.schema.json`)).toEqual(z.toJSONSchema(schema, { io: 'input' }));
  expect(published('package.json').files).toContain('schemas');
});
