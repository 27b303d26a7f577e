import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ProofplanError } from '../../core/errors.js';
import { readText } from '../../core/read-text.js';
import { replaceFile } from '../../core/whole-files.js';
import { featureNameFault, keptInside } from '../features.js';
import { CONFLICT_MARKER, withEndingsOf } from '../files.js';
import { LEDGER_VERSION, type Ledger, ledgerSchema, type RequirementEntry } from './schema.js';

export const LEDGER_FILE = 'ledger.json';

export function ledgerPath(featureFolder: string): string {
  return join(featureFolder, LEDGER_FILE);
}

/** The features under `plans` that have a ledger, in order. */
export function plannedFeatures(plans: string): string[] {
  if (!existsSync(plans)) return [];
  return readdirSync(plans)
    .filter((name) => !featureNameFault(name) && existsSync(ledgerPath(join(plans, name))))
    .sort();
}

export function readLedgerText(featureFolder: string): string | undefined {
  const path = ledgerPath(featureFolder);
  return existsSync(path) ? readText(keptInside(dirname(featureFolder), path)) : undefined;
}

export function readLedger(featureFolder: string): Ledger | undefined {
  const text = readLedgerText(featureFolder);
  return text === undefined ? undefined : parseLedger(text, ledgerPath(featureFolder));
}

/** The highest number that the plan ever gave out, also to a case that has no file now. 0 without a plan. */
export function highestCaseNumber(featureFolder: string): number {
  const ledger = readLedger(featureFolder);
  return ledger?.cases.reduce((most, { number }) => Math.max(most, number), ledger.nextCase - 1) ?? 0;
}

export function parseLedger(text: string, path: string): Ledger {
  const conflict = CONFLICT_MARKER.exec(text);
  if (conflict) {
    throw new ProofplanError(
      'LEDGER_CONFLICT',
      `${path} holds a merge conflict at line ${text.slice(0, conflict.index).split('\n').length}.`,
      'In a merge or a rebase, proofplan plan settles this. Otherwise, as after git stash pop, keep the lines of both sides, then run it.',
    );
  }
  const value = parseJson(text, path);
  const version = value instanceof Object && 'version' in value ? value.version : undefined;
  if (typeof version === 'number' && version > LEDGER_VERSION) {
    throw new ProofplanError(
      'LEDGER_TOO_NEW',
      `${path} has format version ${version}, and this proofplan reads up to ${LEDGER_VERSION}.`,
      'Upgrade proofplan.',
    );
  }
  const parsed = ledgerSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw badLedger(path, `${issue?.path.join('.') || 'its top level'}: ${issue?.message}`);
}

/** Leaves a file that says the same untouched, however it is formatted. The caller holds the feature's lock. */
export function writeLedger(featureFolder: string, ledger: Ledger): void {
  const [old, text] = [readLedgerText(featureFolder) ?? 'null', formatLedger(ledger)];
  if (old === text || isDeepStrictEqual(JSON.parse(old), JSON.parse(text))) return;
  replaceFile(ledgerPath(featureFolder), withEndingsOf(old, text));
}

// The schema puts the keys in their order. One entry a line. Git sees a conflict in changes to adjacent lines, so a blank one parts the entries. Each starts
// with its comma, so that adding one touches no other, and keeping both sides of a conflict is valid JSON.
export function formatLedger(ledger: Ledger): string {
  const members = Object.entries(ledgerSchema.parse(ledger))
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const isTable = Array.isArray(value) && typeof value[0] === 'object';
      const json = isTable
        ? `[\n    ${value.map((entry) => JSON.stringify(entry)).join('\n\n  , ')}\n\n  ]`
        : JSON.stringify(value);
      return `  ${JSON.stringify(name)}: ${json}`;
    });
  return `{\n${members.join(',\n\n')}\n}\n`;
}

function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badLedger(path, error instanceof Error ? error.message : String(error));
  }
}

function badLedger(path: string, fault: string): ProofplanError {
  return new ProofplanError(
    'BAD_LEDGER',
    `${path} is not a valid ledger (${fault}).`,
    'Mend it or restore it from git. Without it, plan rebuilds what it can from the case files, and asks for a review of them.',
  );
}

export function entriesByKey(ledger: Ledger | undefined): Map<string, RequirementEntry> {
  // A merge that kept both sides may hold an entry twice.
  return new Map(ledger?.requirements.map((entry) => [entry.key, entry]));
}
