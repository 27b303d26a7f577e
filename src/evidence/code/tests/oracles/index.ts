import type { Dialect } from '../../types.js';
import { assertCall } from './assert-call.js';
import type { Oracle } from './check.js';
import { expectChain } from './expect-chain.js';
import { goFailure } from './go-failure.js';
import { httpChain } from './http-chain.js';
import { mockVerification } from './mock-verification.js';
import { pageQuery } from './page-query.js';

export const ORACLES: Record<Dialect, Oracle[]> = {
  javascript: [expectChain, httpChain, assertCall('actual first'), pageQuery],
  python: [expectChain, mockVerification, assertCall('actual first')],
  go: [goFailure, expectChain, assertCall('expected first')],
  java: [expectChain, httpChain, mockVerification, assertCall('expected first')],
};
