import { expect, test } from 'vitest';
import { frontMatterOf } from '../../src/core/front-matter.js';

test.each([
  ['---\ntitle: A\n---\nText', 'title: A\n', '\nText'],
  ['\uFEFF--- \r\n# note\r\ntitle: A\r\n...\r\nText', '# note\r\ntitle: A\r\n', '\r\nText'],
  ['+++\ntitle = "A"\n---\n+++', 'title = "A"\n---\n', ''],
])('%j has fields and a body', (text, fields, body) => {
  const found = frontMatterOf(text);
  expect(found).toMatchObject({ fields, startsWithField: true });
  expect(text.slice(found.end)).toBe(body);
});

test('a rule above a paragraph, a missing fence and a later block are told apart from it', () => {
  expect(frontMatterOf('---\n\nNote: read this\n\n---\n').startsWithField).toBe(false);
  expect(frontMatterOf('---\ntitle: A\n----\n').end).toBeUndefined();
  expect(frontMatterOf('Text\n---\ntitle: A\n---\n')).toBeUndefined();
});
