import { existsSync, readdirSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { isSystemError, ProofplanError } from '../../core/errors.js';
import { reportProgress } from '../../core/progress.js';
import { readText } from '../../core/read-text.js';
import { CHANGES_FOLDER, keptInside } from '../features.js';
import { caseName, parseCaseId, sameName } from './ids.js';
import { MalformedCaseError } from './outline.js';
import { parseCase } from './parse.js';
import type { CaseFile, MalformedCase, Scan, StoredCase } from './types.js';

// `login-TC-001.md`, and as people also keep them, `TC-001.md`, `TC-001-sign-in.md` or `login-TC-001 copy.md`.
const CASE_FILE = /^(?!\.)(?:(.+)-)?TC-(\d{1,9})(?:[-_ ].*)?\.md$/i;

interface FoundFile extends CaseFile {
  isLink: boolean;
}

export function caseNumberOf(fileName: string): number | undefined {
  const digits = CASE_FILE.exec(fileName)?.[2];
  return digits === undefined ? undefined : Number(digits);
}

/** Reads every case under `plans`, or those of one feature. A missing folder holds none. */
export function scanCases(plans: string, feature?: string): Scan {
  const { read, malformed } = readEach(plans, findCaseFiles(plans, feature), (file, text): StoredCase => {
    const content = parseCase(text);
    return { ...file, text, content, headingId: parseCaseId(content.writtenId ?? '', file.feature)?.id ?? file.id };
  });
  return { cases: read, malformed };
}

/** Finds case files by name, at any depth, without opening them. Links to folders are not followed. */
export function findCaseFiles(plans: string, feature?: string): FoundFile[] {
  const found: FoundFile[] = [];
  const visit = (folder: string, owner?: string): void => {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = folder + sep + entry.name;
      if (entry.isDirectory()) {
        const skipped = entry.name.startsWith('.') || entry.name.endsWith('.lock');
        if (!skipped && (owner || entry.name !== CHANGES_FOLDER)) visit(path, owner ?? entry.name);
        continue;
      }
      const [, named = owner ?? basename(folder), digits] = CASE_FILE.exec(entry.name) ?? [];
      if (!digits || (feature !== undefined && !sameName(named, feature))) continue;
      found.push({ ...caseName(named, Number(digits)), path, isLink: entry.isSymbolicLink() });
    }
  };
  if (existsSync(plans)) visit(join(plans, '.'));
  return found.sort((a, b) => compare(a.feature, b.feature) || a.number - b.number || compare(a.path, b.path));
}

/** A file that cannot be read or parsed is set aside with the reason, so that it hides no other. */
export function readEach<Result>(
  plans: string,
  files: FoundFile[],
  parse: (file: CaseFile, text: string) => Result,
): { read: Result[]; malformed: MalformedCase[] } {
  const read: Result[] = [];
  const malformed: MalformedCase[] = [];
  for (const { isLink, ...file } of files) {
    reportProgress('Reading case files', read.length, files.length);
    try {
      read.push(parse(file, readText(isLink ? keptInside(plans, file.path) : file.path, 'it')));
    } catch (error) {
      if (error instanceof MalformedCaseError) malformed.push({ ...file, reason: error.reason, line: error.line });
      else if (error instanceof ProofplanError || isSystemError(error)) {
        malformed.push({ ...file, reason: error.message.replace(/\.$/, '') });
      } else throw error;
    }
  }
  return { read, malformed };
}

// Not `localeCompare`: the order must be the same on every machine.
function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
