import { groupBy } from '../../../core/group-by.js';
import { wordCount } from '../../../evidence/documents/markers.js';
import type { Block } from '../../../evidence/documents/types.js';
import { cleanTitle, isLabel, kindOfTitle, partOf, type Remark } from './remarks.js';

/** One point of a section that lists points, such as a risk or a non-goal. */
export interface Entry {
  /** Its subsection's title or its label, where the author gave it one. */
  name?: string;
  /** Never empty. */
  remarks: Remark[];
  /** It is running text, which nothing marks as a point. */
  isProse: boolean;
}

/** Opens a field of the entry above it. */
const FIELD = /^(?:mitigations?|likelihood|probability|impact|severity|solution|workaround|owner|status)\b ?:/i;
const LABELLED_RISK = /^risk ?\d* ?:/i;
const TYPED_LABEL = /^([^:.,]{2,70})(?::| [-–—]) (?=\S)/;
/** Tried from the last bold character on. Bold words that run on into a sentence are only stressed. */
const LABEL_END = /^(?:[:.]|.(?:\n|[:.]| [-–—→(]))/;
const LONGEST_TYPED_LABEL = 6;

/**
 * Rows, outermost list items, labelled paragraphs and subsections are entries, each with what is nested under it. The
 * running text of a section is one entry. A list that such text introduces stays with it, unless `introduces` says
 * that the lead-in announces entries.
 */
export function entriesOf(remarks: Remark[], introduces: (leadIn: string) => boolean = () => true): Entry[] {
  const sections = groupBy(remarks, (remark) => [remark.source.file, ...pathOf(remark)].join('\n'));
  return [...sections.values()].flatMap((own) => {
    const [first] = own;
    const title = first && subsectionOf(first);
    const opensList = first?.block.kind !== 'paragraph' && !FIELD.test(first?.text ?? '');
    const holdsSeveral = own.filter(({ text }) => LABELLED_RISK.test(text)).length > 1;
    return title && !opensList && !holdsSeveral
      ? [{ name: cleanTitle(title), remarks: own, isProse: false }]
      : split(own, introduces);
  });
}

/** The headings down to the subsection, or else to the one that opens the part. */
function pathOf({ block: { section } }: Remark): string[] {
  const opener = section.findLastIndex((title, at) => {
    const kind = kindOfTitle(title, partOf(section.slice(0, at)));
    return kind !== undefined && kind.part !== 'remedies';
  });
  return section.slice(0, opener + 2);
}

function subsectionOf(remark: Remark): string | undefined {
  const path = pathOf(remark);
  const title = path.at(-1) ?? '';
  const outer = partOf(path.slice(0, -1));
  return outer === remark.part && !kindOfTitle(title, outer) ? title : undefined;
}

function split(remarks: Remark[], introduces: (leadIn: string) => boolean): Entry[] {
  const entries: Entry[] = [];
  let leadIn = '';
  for (const [block, own] of groupBy(remarks, (remark) => remark.block)) {
    const open = entries.at(-1);
    const name = labelOf(block);
    const isNested = 'depth' in block && block.depth !== undefined && (block.kind === 'paragraph' || block.depth > 0);
    const isProse = block.kind === 'paragraph' && name === undefined;
    const underLabel = open?.remarks[0]?.block.kind === 'paragraph' && !open.isProse;
    const continues =
      isNested ||
      FIELD.test(block.text) ||
      (isProse && open?.remarks[0]?.block.kind === 'paragraph') ||
      (block.kind === 'item' && (underLabel || (leadIn.endsWith(':') && !introduces(leadIn))));
    if (open && continues) open.remarks.push(...own);
    else entries.push({ name, remarks: own, isProse });
    if (block.kind === 'paragraph' && !isNested) leadIn = own.at(-1)?.text ?? '';
  }
  // Beside a list, running text introduces it or sums it up.
  const listed = entries.filter(({ isProse }) => !isProse);
  return listed.length > 0 ? listed : entries;
}

/** Bold words that open a block, or a few before the colon or dash of a list item. */
function labelOf(block: Block): string | undefined {
  const { kind, text, strong } = block;
  if (kind === 'row' || (isLabel(block) && kindOfTitle(text, 'consequences'))) return undefined;
  const [bold] = strong;
  if (bold?.start === 0 && LABEL_END.test(`${text.slice(bold.end - 1, bold.end + 3)}\n`)) {
    return text.slice(0, bold.end).replace(/[:.] ?$/, '');
  }
  const typed = TYPED_LABEL.exec(text)?.[1];
  const counts = typed && (kind === 'item' ? wordCount(typed) <= LONGEST_TYPED_LABEL : LABELLED_RISK.test(text));
  return counts ? typed : undefined;
}
