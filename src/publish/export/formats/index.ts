import type { ExportFormat } from '../types.js';
import { azure } from './azure.js';
import { csv } from './csv.js';
import { gherkin } from './gherkin.js';
import { playwright } from './playwright.js';
import { qase } from './qase.js';
import { testrail } from './testrail.js';
import { xlsx } from './xlsx.js';
import { xray } from './xray.js';
import { zephyr } from './zephyr.js';

/** `import` takes a sheet for the first of these whose marks it has. */
export const FORMATS: ExportFormat[] = [csv, xlsx, azure, qase, zephyr, testrail, xray, gherkin, playwright];
