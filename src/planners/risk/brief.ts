import { formatSource } from '../../core/source.js';
import type { Block } from '../../evidence/documents/types.js';
import { BASELINES } from './approach.js';
import { partOf } from './design/remarks.js';
import type { Part } from './design/section-words.js';
import type { Evidence } from './evidence.js';
import { FEATURE_TYPES } from './questions.js';

/** Where a design does not fit a model's context, parts are kept in this order. */
const NEEDED_FIRST: Part[] = [
  'summary',
  'risks',
  'open',
  'non-goals',
  'consequences',
  'milestones',
  'criteria',
  'design',
  'remedies',
  'tests',
  'future',
  'motivation',
  'references',
  'aside',
];

/** What a drafter is shown. `room` is the most characters of the documents' text. */
export function briefEvidence({ title, design, answers, type, code }: Evidence, room = Infinity): object {
  const kept = fitting(
    design.documents.flatMap(({ blocks }) => blocks),
    room,
  );
  return {
    title,
    answers,
    featureType: FEATURE_TYPES[type],
    baseline: BASELINES[type],
    phases: design.phases,
    code,
    unread: design.documents.flatMap(({ images = [] }) =>
      images.map(({ source, ...image }) => ({ place: formatSource(source), ...image })),
    ),
    documents: design.documents.map(({ file, blocks }) => ({
      file,
      ...(blocks.some((block) => !kept.has(block)) && { abridged: true }),
      text: blocks.flatMap((block, at) => (kept.has(block) ? [asText(block, blocks[at - 1])] : [])).join('\n'),
    })),
  };
}

function fitting(blocks: Block[], room: number): Set<Block> {
  const ranks = new Map(
    blocks.map((block) => [block, block.kind === 'heading' ? -1 : NEEDED_FIRST.indexOf(partOf(block.section))]),
  );
  let left = room;
  return new Set(
    blocks
      .toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0))
      .filter((block) => {
        left -= JSON.stringify(asText(block)).length;
        return left >= 0;
      }),
  );
}

function asText(block: Block, before?: Block): string {
  switch (block.kind) {
    case 'heading':
      return `\n${'#'.repeat(block.level)} ${block.text}`;
    case 'item': {
      const box = block.checked === undefined ? '' : `[${block.checked ? 'x' : ' '}] `;
      return `${'  '.repeat(block.depth)}${block.marker ? `${block.marker}.` : '-'} ${box}${block.text}`;
    }
    case 'row':
      return before && before.kind !== 'row' && block.header.length > 0
        ? `${block.header.join(' | ')}\n${block.text}`
        : block.text;
    case 'code':
      return `\`\`\`\n${block.text}\n\`\`\``;
    default:
      return block.text;
  }
}
