import { statSync } from 'node:fs';
import { z } from 'zod';
import { ProofplanError } from '../../core/errors.js';
import { listedFirst } from '../../core/lists.js';
import { readText } from '../../core/read-text.js';
import { type Finding, findingListSchema, findingsObjectSchema } from './schema.js';

const SHOWN_FAULTS = 3;
const EXAMPLE = '[{"scenarioId": "scenario-1-4f2a9c", "step": 2, "status": "fail", "description": "The total is 0."}]';

export function readFindings(path: string): Finding[] {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() !== true) {
    throw new ProofplanError(
      'FINDINGS_NOT_FOUND',
      `There is no findings file at ${path}.`,
      'Run the scenarios first, and pass the JSON file that the run wrote.',
    );
  }
  return parseFindings(readText(path), path);
}

export function parseFindings(text: string, file: string): Finding[] {
  const json = parseJson(text, file);
  // Each form is checked alone, since a union's error does not say which entry is wrong.
  const { data, error } = (Array.isArray(json) ? findingListSchema : findingsObjectSchema).safeParse(json);
  if (data) return Array.isArray(data) ? data : data.findings;
  const faults = error.issues.map(({ path, message }) => `${z.core.toDotPath(path) || 'the file'}: ${message}`);
  throw invalid(file, listedFirst(faults, SHOWN_FAULTS));
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalid(file, text.trim() ? `it is not JSON (${(error as Error).message})` : 'it is empty');
  }
}

function invalid(file: string, reason: string): ProofplanError {
  return new ProofplanError('BAD_FINDINGS', `${file} does not hold findings: ${reason}.`, `Write it as ${EXAMPLE}`);
}
