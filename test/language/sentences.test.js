import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isEnglish } from '../../src/language/english.js';
import { sentenceSpans } from '../../src/language/sentences.js';

const split = (text) => sentenceSpans(text).map(({ start, end }) => text.slice(start, end));

test.each([
  [['Loans last 21 days.', 'Renewals add 7.']],
  [['Use a short code, e.g. QX7, on the label.']],
  [['It answers in 50 ms.', 'Slower calls are logged.']],
  [['Run `shelf sync. Now` first.', 'Then wait.']],
  [['It shows "Sold out. Try later" in red.']],
  [['It shows "Sold out."', 'The button is hidden.']],
  [['Version 2.4.1 reads config.yaml at start.']],
  [['It takes coins, notes, etc. and gives change.']],
  [['Is it late?', 'Charge a fee!']],
  [['The door locks.', 'iOS users get a push message.']],
  [['Das gilt z.B. für Gäste.', 'Sonst nicht.']],
])('splits %j', (sentences) => {
  expect(split(sentences.join(' '))).toEqual(sentences);
});

test('CJK stops and deliberate line breaks end a sentence', () => {
  expect(split('读者可以续借。逾期不能续借！')).toEqual(['读者可以续借。', '逾期不能续借！']);
  expect(split('First line\nSecond line')).toEqual(['First line', 'Second line']);
});

test('sentences keep every character but white space, in order', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aB1 .?"`()\n。') });
  fc.assert(
    fc.property(text, (value) => split(value).join('').replace(/\s/g, '') === value.replace(/\s/g, '')),
    { seed: 7 },
  );
});

test.each([
  ['The kiosk prints a receipt.', true],
  ['The button reads "Jetzt kaufen und die Ware zahlen".', true],
  ['Export CSV', true],
  ['Der Automat druckt eine Quittung.', false],
  ['Le kiosque doit imprimer un reçu pour le client.', false],
  ['系统必须打印 PDF 收据', false],
  ['Киоск печатает чек.', false],
])('%s is English: %s', (text, expected) => {
  expect(isEnglish(text)).toBe(expected);
});
