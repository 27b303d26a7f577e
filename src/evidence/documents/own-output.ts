import { basename } from 'node:path';
import { decodeLeniently } from '../../core/decode.js';

const OWN_NAME = /^(?:.+-TC-\d{3,}\.md|ledger\.json|scenario-\d+\.test\.md)$/i;
const OWN_MARK = /^<!-- proofplan:/m;
/** A risk plan lies among its sources, so it is known by this table even when an editor has dropped its comment. */
const RISK_PLAN_TABLE = /^\| *Checklist *\| *Exploratory *\| *PerfMem *\| *Playtest *\|/m;
const RISK_PLAN_NAME = /-test-plan\.md$/i;
const HEAD_BYTES = 4096;
const HEAD_LINES = 12;

export function hasOwnName(path: string): boolean {
  return OWN_NAME.test(basename(path));
}

export function hasOwnMark(bytes: Uint8Array, path: string): boolean {
  const head = decodeLeniently(bytes.subarray(0, HEAD_BYTES));
  if (OWN_MARK.test(head.split('\n', HEAD_LINES).join('\n'))) return true;
  return RISK_PLAN_NAME.test(path) && RISK_PLAN_TABLE.test(decodeLeniently(bytes));
}
