import { groupBy } from '../../../core/group-by.js';
import { listed } from '../../../core/text.js';
import type { CodeFinding } from '../evidence.js';
import type { Concern } from './concern.js';
import { IN_CODE } from './kinds.js';

const NAMED_IN_TITLE = 3;

/** One risk for each kind of finding. */
export function codeConcerns(code: CodeFinding[]): Concern[] {
  return [...groupBy(code, ({ kind }) => kind)].map(([kind, findings]) => {
    const reasoning = IN_CODE[kind];
    const mention = findings[0]?.mention;
    const names = [...new Set(findings.map(({ symbol }) => `\`${symbol}\``))];
    return {
      ...reasoning,
      title: `${reasoning.title}: ${listed(names.slice(0, NAMED_IN_TITLE))}`,
      cause: findings[0]?.text ?? '',
      quotes: mention ? [mention] : [],
      likelihood: mention ? reasoning.likelihood : 'Low',
      notes: [
        mention
          ? 'Its callers and tests were found by reading the code, which was not run.'
          : 'The design does not name this code, so the work may never touch it.',
      ],
      items: findings.map(({ symbol, source }) => ({ text: `\`${symbol}\` in ${source.file}`, quote: null })),
      code: findings.map(({ id }) => id),
    };
  });
}
