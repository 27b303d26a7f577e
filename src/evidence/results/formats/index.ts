import type { ResultFormat } from '../types.js';
import { ctrf } from './ctrf.js';
import { cucumber } from './cucumber.js';
import { go } from './go.js';
import { jest } from './jest.js';
import { junit } from './junit.js';
import { nunit } from './nunit.js';
import { playwright } from './playwright.js';
import { trx } from './trx.js';

export const FORMATS: ResultFormat[] = [junit, nunit, trx, playwright, jest, cucumber, go, ctrf];
