import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ProofplanError } from '../../../core/errors.js';
import { readText } from '../../../core/read-text.js';
import { createFile } from '../../../core/whole-files.js';
import { gitTopLevel, workspacePath } from '../../../core/workspace.js';
import { keptInside } from '../../../store/features.js';
import { patchFile, withEndingsOf } from '../../../store/files.js';
import { PLAN_FILE, SECTION_MARKER, TRACE_FILE } from '../../../store/plan-file.js';
import type { Gathered } from '../../../store/state/gathered.js';

/** When the plan's content last changed, and from which version of the spec. */
export interface Stamp {
  generated: string;
  specVersion: string;
}

export interface Report {
  /** The Markdown of each marked section of the plan, by name and in order. */
  sections(stamp: Stamp): Record<string, string>;
  /** That of `traceability.md`, which a plan gets once a model or an agent has drafted for it. */
  decisions: string;
}

const FIRST_LINE = '<!-- proofplan: the marked sections are regenerated. What you write outside them stays. -->';
const OWN_FILE = /^\s*<!-- proofplan:/;

export function planFilePath({ plans, feature }: Gathered): string {
  return keptInside(plans, join(feature.folder, PLAN_FILE));
}

/** Refuses, before anything is written, a file that could not be regenerated without loss. */
export function checkPlanFile(gathered: Gathered): void {
  const path = planFilePath(gathered);
  if (!existsSync(path)) return;
  const shown = workspacePath(gathered.workspace, path);
  const text = readText(path, shown);
  if (markedSpans(text, shown).length > 0 || OWN_FILE.test(text)) return;
  throw new ProofplanError(
    'PLAN_NOT_OURS',
    `${shown} exists, and proofplan did not write it.`,
    'Rename that file, or plan under another name with --feature.',
  );
}

export async function writePlanFiles(gathered: Gathered, { sections, decisions }: Report): Promise<void> {
  const path = planFilePath(gathered);
  const old = existsSync(path) ? readText(path) : '';
  const field = (name: string) => new RegExp(`^\\*\\*${name}:\\*\\* (.*)$`, 'm').exec(old)?.[1] ?? '';
  const stamp = { generated: field('Generated'), specVersion: field('Spec Version') };
  if (!old || regenerate(old, path, sections(stamp)) !== old)
    await writeSections(path, sections({ generated: day(new Date()), specVersion: await specVersion(gathered) }));
  if (decisions)
    await writeSections(keptInside(gathered.plans, join(gathered.feature.folder, TRACE_FILE)), { decisions });
}

async function writeSections(path: string, bodies: Record<string, string>): Promise<void> {
  if (!createFile(path, newFile(bodies))) await patchFile(path, (text) => regenerate(text, path, bodies));
}

function newFile(bodies: Record<string, string>): string {
  return `${[FIRST_LINE, ...Object.entries(bodies).map(([name, body]) => marked(name, body))].join('\n')}\n`;
}

function regenerate(text: string, path: string, bodies: Record<string, string>): string {
  const spans = markedSpans(text, path);
  // The other sections cannot do without their links, so this one comes back if it is missing.
  const links =
    !bodies.links || spans.some(({ name }) => name === 'links') ? '' : `\n${marked('links', bodies.links)}\n`;
  return spans.reduceRight((result, { name, start, end }) => {
    const body = Object.hasOwn(bodies, name) ? bodies[name] : undefined;
    return body === undefined ? result : result.slice(0, start) + withEndingsOf(text, padded(body)) + result.slice(end);
  }, text + withEndingsOf(text, links));
}

function markedSpans(text: string, path: string): { name: string; start: number; end: number }[] {
  const markers = [...text.matchAll(SECTION_MARKER)];
  return markers.flatMap((marker, index) => {
    if (index % 2 === 1) return [];
    const [line, side, name = ''] = marker;
    const closer = markers[index + 1];
    if (side === 'begin' && closer?.[1] === 'end' && closer[2] === name) {
      return [{ name, start: marker.index + line.length, end: closer.index }];
    }
    throw new ProofplanError(
      'BAD_PLAN_MARKERS',
      `${path}:${text.slice(0, marker.index).split('\n').length} has a marker of the section "${name}" without its partner.`,
      'Restore the begin and end comments, or delete the file to have it written anew.',
    );
  });
}

function marked(name: string, body: string): string {
  return `<!-- proofplan:begin ${name} -->${padded(body)}<!-- proofplan:end ${name} -->`;
}

function padded(body: string): string {
  return body ? `\n\n${body}\n\n` : '\n';
}

/** The last commit that changed the documents, or the day of their last change where git does not hold them as they are. */
async function specVersion({ workspace, evidence }: Gathered): Promise<string> {
  const files = evidence.documents.map(({ file }) => file);
  const commit = gitTopLevel(workspace) && (await lastCommit(workspace, files).catch(() => ''));
  return commit || day(new Date(Math.max(...files.map((file) => statSync(resolve(workspace, file)).mtimeMs))));
}

async function lastCommit(workspace: string, files: string[]): Promise<string> {
  const { git } = await import('../../../evidence/git/run.js');
  const [changes, commit] = await Promise.all([
    git(workspace, ['status', '--porcelain', '--', ...files]),
    git(workspace, ['log', '-1', '--no-show-signature', '--format=%h', '--', ...files]),
  ]);
  return changes ? '' : commit.trim();
}

function day(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
