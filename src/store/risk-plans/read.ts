import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import { decodeText } from '../../core/decode.js';
import { unescapeText } from '../../core/markdown.js';
import type { Source } from '../../core/source.js';
import { oneLine } from '../../core/text.js';
import { workspacePath } from '../../core/workspace.js';
import { hasOwnMark } from '../../evidence/documents/own-output.js';
import type { LinkBase } from '../markup.js';
import { INFERRED_NOTE, RISKS_HEADING } from './render.js';
import { LEVELS, type Level, type Risk } from './types.js';

export const PLAN_SUFFIX = '-test-plan.md';

/** A plan as its file now stands, with whatever people have changed in it. */
interface StoredRiskPlan {
  /** Relative to the workspace, with `/`. */
  file: string;
  title: string;
  /** A rating that has been edited into something other than Low, Medium or High is left out. */
  risks: (Omit<Risk, 'likelihood' | 'severity'> &
    Partial<Pick<Risk, 'likelihood' | 'severity'>> & { mitigation: string; isInferred: boolean })[];
}

/** Plans written by 0.1.0 have this after each risk, in place of one note above them all. */
const INFERRED_CHAIN = '*(consequences inferred)*';
const RANK = /^Risk \d+: /;
const FILE_LINK = /\[((?:\\.|[^\\[\]]){1,600})\]\(((?:[^\s():?#%]|%[0-9A-F]{2})+)(?:\?plain=1)?(?:#(L|page=)(\d+))?\)/g;
const SECTION_IN_LABEL = /, section "(.*)"$/;

/** Every risk plan in a workspace, by path. Hidden folders and `node_modules` are not searched. */
export async function findRiskPlans(workspace: string): Promise<StoredRiskPlan[]> {
  const { glob } = await import('tinyglobby');
  const names = await glob(`**/*${PLAN_SUFFIX}`, {
    cwd: workspace,
    ignore: ['**/node_modules/**'],
    followSymbolicLinks: false,
  });
  return names.sort().flatMap((file) => {
    const path = join(workspace, file);
    const bytes = readFileSync(path);
    if (!hasOwnMark(bytes, path)) return [];
    return [{ file, ...parseRiskPlan(decodeText(bytes, file), { workspace, folder: dirname(path) }) }];
  });
}

function parseRiskPlan(saved: string, base: LinkBase): Omit<StoredRiskPlan, 'file'> {
  const text = saved.replace(/\r\n?/g, '\n');
  const section = text.split(/^## +/m).find((part) => part.startsWith(RISKS_HEADING)) ?? '';
  const isNoted = oneLine(section).includes(INFERRED_NOTE);
  const risks = section
    .split(/^### +/m)
    .slice(1)
    .map((block) => ({
      title: unescapeText(block.split('\n', 1)[0] ?? '')
        .replace(RANK, '')
        .trim(),
      statement: paragraph(block.replace(INFERRED_CHAIN, ''), 'Risk'),
      isInferred: isNoted || block.includes(INFERRED_CHAIN),
      mitigation: paragraph(block, 'Mitigation'),
      likelihood: rating(block, 'Likelihood'),
      severity: rating(block, 'Severity'),
      sources: [...inlined(block, text).matchAll(FILE_LINK)].map((link) => sourceOfLink(link, base)),
    }));
  return { title: unescapeText(/^# +(.*)/m.exec(text)?.[1] ?? '').trim(), risks };
}

/** The block with its reference links written out, from their definitions in the whole `text`. */
function inlined(block: string, text: string): string {
  const targets = new Map([...text.matchAll(/^(\[[^[\]]+\]): (\S+)$/gm)].map(([, label, target]) => [label, target]));
  return block.replace(/(?<= )\[[^[\]]+\](?=[,.])/g, (label) =>
    targets.has(label) ? `${label}(${targets.get(label)})` : label,
  );
}

function paragraph(block: string, label: string): string {
  const [, text = ''] = new RegExp(`^\\*\\*${label}:?\\*\\*:?(.*(?:\\n(?!\\*\\*).+)*)`, 'm').exec(block) ?? [];
  return unescapeText(oneLine(text));
}

function rating(block: string, label: string): Level | undefined {
  const written = new RegExp(`\\*\\*${label}:?\\*\\*:? *(\\w+)`).exec(block)?.[1]?.toLowerCase();
  return LEVELS.find((level) => level.toLowerCase() === written);
}

function sourceOfLink([, label = '', target = '', anchor, number]: string[], { workspace, folder }: LinkBase): Source {
  const file = workspacePath(workspace, resolve(folder, unescapeUrl(target)));
  if (anchor) return anchor === 'L' ? { file, line: Number(number) } : { file, page: Number(number) };
  const section = SECTION_IN_LABEL.exec(unescapeText(label))?.[1];
  return section ? { file, section } : { file };
}
