import { expect, test } from 'vitest';
import { isLoopback } from '../../src/core/loopback.js';

test.each([
  ['localhost:3000', true],
  ['shop.localhost', true],
  ['127.1', true],
  ['[0:0:0:0:0:0:0:1]', true],
  ['localhost.example.com', false],
  ['127.0.0.1.example.com', false],
  ['notlocalhost', false],
  ['192.0.2.1', false],
])('%s: %s', (host, expected) => expect(isLoopback(new URL(`http://${host}`).hostname)).toBe(expected));
