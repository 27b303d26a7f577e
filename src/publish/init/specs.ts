import { join, posix } from 'node:path';
import { configuredPlans } from '../../core/config/index.js';
import { ProofplanError } from '../../core/errors.js';
import { listedFirst } from '../../core/lists.js';
import { counted } from '../../core/text.js';
import { isInside } from '../../core/workspace.js';
import { formatOf } from '../../evidence/documents/formats/index.js';
import { isCompanion } from '../../evidence/documents/roles.js';
import { type Evidence, readEvidence } from '../../evidence/requirements/evidence.js';
import { sameName } from '../../store/cases/ids.js';
import { featureNameFault } from '../../store/features.js';
import { plannedFeatures, readLedger } from '../../store/ledger/index.js';
import { nameFeature } from '../../store/naming/name.js';
import type { FoundSpec } from './types.js';

const MOST_READ = 200;
const SPEC_WORD =
  /(?:^|[^a-z])(?:specs?|specifications?|requirements?|prds?|srs|stories|acceptance|backlog|jira|openapi|swagger)(?![a-z])|\.feature$/i;
// spec-kit, Kiro and OpenSpec keep each feature in a folder.
const FEATURE_FOLDER = /^((?:.*\/)?specs\/[^/]+)\/(?:spec|requirements)\.md$/i;
const PROSE = /^(?:(?:.*\/)?(?:docs?|documentation)\/.*|[^/]*)\.(?:md|docx|pdf|adoc|csv|xlsx)$/i;
const ELSEWHERE =
  /(?:^|\/)(?:\.(?!kiro\/)[^/]+\/[^/]+|\w*(?:fixtures?|testdata|templates?|examples?|samples?|archive)_*|openspec\/changes)\//i;
const NO_SPEC =
  /(?:^|\/)(?:readme|agents|claude|gemini|security|code_of_conduct|cla(?:[-_][^/]*)?|[^/]*template|[^/]*test[-_]?plan)\.\w+$|(?:^|\/)(?:[\w.]+[-_])?requirements(?:\/.*|[-_.][\w.-]+)?\.txt$/i;
const BINDING = /\b(?:must|shall)\b|^(?:given|as an?)\b/i;

/** The specs that have a plan, and the documents that are named or worded as specs. It writes nothing. */
export async function findSpecs(
  workspace: string,
  files: string[],
): Promise<{ specs: FoundSpec[]; notices: string[] }> {
  const plans = configuredPlans(workspace);
  const specs = plannedFeatures(plans).flatMap((feature): FoundSpec[] => {
    const { sources = [], requirements = [] } = readLedger(join(plans, feature)) ?? {};
    const isHere = sources.length > 0 && sources.every((path) => isInside(workspace, join(workspace, path)));
    return isHere
      ? [{ feature, paths: sources, requirements: requirements.filter(({ removed }) => !removed).length }]
      : [];
  });
  const folders = files.flatMap((file) => (ELSEWHERE.test(file) ? [] : (FEATURE_FOLDER.exec(file)?.[1] ?? [])));
  const taken = specs.flatMap(({ paths }) => paths);
  const isFree = (path: string, others: string[]) => !others.some((other) => overlap(path, other));
  const documents = files.filter(
    (file) => mayBeSpec(file) && isFree(file, folders) && !isInside(plans, join(workspace, file)),
  );
  const candidates = [...new Set([...folders, ...documents.filter((file) => SPEC_WORD.test(file)), ...documents])];
  const waiting = candidates.filter((path) => isFree(path, taken));
  const notices: string[] = [];
  const doubtful: string[] = [];
  for (const path of waiting.slice(0, MOST_READ)) {
    const evidence = await readEvidence([join(workspace, path)], workspace).catch((error) => {
      if (!(error instanceof ProofplanError)) throw error;
      if (SPEC_WORD.test(path) && !formatOf(path)?.mark) notices.push(`${path} is not listed. ${error.message}`);
    });
    if (!evidence || evidence.requirements.length === 0) continue;
    if (!SPEC_WORD.test(path) && !isWordedAsSpec(evidence)) doubtful.push(path);
    else
      specs.push({
        feature: freeName(namesOf(path, evidence, workspace), specs),
        paths: [path],
        requirements: evidence.requirements.length,
      });
  }
  if (doubtful.length > 0) {
    const shown = listedFirst(doubtful, 5);
    notices.push(`Not listed, since neither the name nor the wording is a spec's: ${shown}. Add any that is one.`);
  }
  if (waiting.length > MOST_READ)
    notices.push(`${counted(waiting.length - MOST_READ, 'further document')} went unread.`);
  return { specs, notices };
}

function mayBeSpec(file: string): boolean {
  if (!formatOf(file) || ELSEWHERE.test(file) || NO_SPEC.test(file)) return false;
  return SPEC_WORD.test(file) || (PROSE.test(file) && !isCompanion(file));
}

function overlap(one: string, other: string): boolean {
  return !posix.relative(one, other).startsWith('..') || !posix.relative(other, one).startsWith('..');
}

// A manual also says what the product does, but not under a heading such as Requirements, and rarely with "must".
function isWordedAsSpec({ requirements }: Evidence): boolean {
  const sure = requirements.filter(({ section, quote }) => BINDING.test(quote) || SPEC_WORD.test(section.join(' ')));
  return 2 * sure.length >= requirements.length;
}

/** A feature's folder has its name already. */
function namesOf(path: string, { documents }: Evidence, workspace: string): string[] {
  const own = posix.basename(path);
  const { names } = nameFeature(documents, workspace);
  return documents[0]?.file === path || featureNameFault(own) ? names : [own, ...names];
}

function freeName(names: string[], specs: FoundSpec[]): string {
  const isFree = (name: string) => !specs.some(({ feature }) => sameName(feature, name));
  const numbered = specs.map((_, index) => `${names[0]}-${index + 2}`);
  return [...names, ...numbered].find(isFree) as string;
}
