import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeLeniently } from '../../../core/decode.js';
import type { RiskPlan } from '../../../store/risk-plans/types.js';
import type { Design } from './understand.js';

const ADDRESS = /https?:\/\/[^\s<>"'`()[\]|\\]{4,400}/g;
const TRACKER =
  /\/(?:issues|pull|merge_requests|browse|archives)\/\w|atlassian\.net|slack\.com|figma\.com|docs\.google\.com|notion\.so|linear\.app/;
const MOST_LINKS = 4;
const LONGEST_LABEL = 60;

/** The tickets, threads, designs and tests that the documents point to. Blocks keep no link targets, so lines are read again. */
export function linksOf({ documents, remarks }: Design, workspace: string): RiskPlan['links'] {
  const lines = new Map(
    documents
      .filter(({ blocks }) => blocks[0]?.source.line !== undefined)
      .map(({ file }) => [file, decodeLeniently(readFileSync(resolve(workspace, file))).split(/\r\n?|\n/)]),
  );
  const blocks = new Map(remarks.filter(({ part }) => part !== 'aside').map(({ block, part }) => [block, part]));
  const urls = [...blocks].flatMap(([{ source, text }, part]) => {
    const saved =
      lines
        .get(source.file)
        ?.slice((source.line ?? 1) - 1, source.endLine)
        .join(' ') ?? text;
    return (saved.match(ADDRESS) ?? [])
      .map((url) => url.replace(/[.,;:]+$/, '').replaceAll('&amp;', '&'))
      .filter((url) => part === 'references' || part === 'tests' || TRACKER.test(url));
  });
  return [...new Set(urls)].slice(0, MOST_LINKS).map((url) => ({ label: labelOf(url), url }));
}

function labelOf(url: string): string {
  const label = url.replace(/^https?:\/\/(?:www\.)?|[?#].*/g, '');
  return label.length > LONGEST_LABEL ? label.replace(/\/.*\/(?=.)/, '/…/') : label;
}
