import { groupBy } from '../../../core/group-by.js';
import { grammarOf } from '../../../evidence/code/parser.js';
import { isOtherLanguage } from '../../../evidence/code/paths.js';
import { type CodeTopicMatch, matchCodeTopics } from '../../../topics/index.js';
import type { ChangeEvidence, ChangeHunk } from '../types.js';
import { compact, without } from './identifiers.js';

const MAX_TOPICS = 2;

/** The topics that the new lines of code are clearly about. Imports, and lines that only moved, do not count. */
export function topicsOf({ trace }: ChangeEvidence, hunks: ChangeHunk[]): CodeTopicMatch[] {
  const sitesIn = groupBy(trace.traced, ({ path }) => path);
  const excerpts = [...groupBy(hunks, ({ file }) => file)]
    .filter(([file]) => sitesIn.has(file) && !file.endsWith('.css') && (grammarOf(file) || isOtherLanguage(file)))
    .map(([file, own]) => {
      const added = own.flatMap(({ line, added }) => added.map((text, at) => ({ line: line + at, text })));
      const removed = own.flatMap(({ line, removed }) => removed.map((text) => ({ line, text })));
      const names = sitesIn.get(file)?.flatMap(({ symbol }) => symbol ?? []);
      return {
        file,
        names,
        lines: without(added, removed, ({ text }) => compact(text)).filter(({ text }) => !text.includes('require(')),
      };
    });
  return matchCodeTopics(excerpts)
    .filter(({ topic, ideas }) => topic.about === 'product' && ideas.length > 0)
    .slice(0, MAX_TOPICS);
}
