import { expect, test } from 'vitest';
import { identifierWords, spaceHumps } from '../../src/core/identifiers.js';

test.each([
  ['parseFeedURL', 'parse feed url'],
  ['PARSE_FEED_URL', 'parse feed url'],
  ['HTMLParser.on-load', 'html parser on load'],
  ['userIDs', 'user ids'],
  ['sha256Sum', 'sha 256 sum'],
  ['größeÄndern', 'größe ändern'],
  ['$_', ''],
])('%s has the words "%s"', (identifier, words) => {
  expect(identifierWords(identifier).join(' ')).toBe(words);
});

test('humps are spaced in a text that is otherwise kept', () => {
  expect(spaceHumps('TestLoginTC001, fr-2.1')).toBe('Test Login TC001, fr-2.1');
});
