import { groupBy } from '../../../core/group-by.js';
import { wordCount } from '../../../evidence/documents/markers.js';
import type { TableRow } from '../../../evidence/documents/types.js';
import { containing, exactly } from '../../../evidence/requirements/vocabulary/patterns.js';
import { LEVELS, type Level } from '../../../store/risk-plans/types.js';
import { type Entry, entriesOf } from './entries.js';
import { isLabel, kindOfTitle, openingOf, partOf, type Remark } from './remarks.js';

/** What the authors wrote of one risk or drawback. */
export interface Warning {
  /** False for a drawback, and for running text under a heading on risks, which is as often reassurance as a risk. */
  isRisk: boolean;
  name?: string;
  /** Its first sentence, or its name where it has a name and several paragraphs. */
  lead: string;
  /** Each of its paragraphs, from the start. Which sentence carries the point is not known. */
  quotes: string[];
  remedy?: string;
  likelihood?: Level;
  severity?: Level;
}

type Wording = Omit<Warning, 'isRisk'>;

const CALLED_RISK = /risk|issue|problem|pitfall/i;
const ANNOUNCES = containing(
  'risks?, drawbacks?, downsides?, disadvantages?, concerns?, limitations?, issues, problems',
);
const UNCERTAIN = containing('may, might, could(?! be (?:considered|argued|seen)), risk, potentially, likely');
const DENIED = containing(
  `^none, ^n/a, ^tbd, ^see, no (?:\\w+ ){0,3}(?:risks?|drawbacks?|downsides?|issues|limitations), not aware of,
  (?:risks?|drawbacks?) (?:\\S+ ){0,6}(?:is|are) (?:\\w+ )?(?:low|minimal|small), (?:low|minimal|little)[- ]risks?`,
);
const RISK_LABEL = /^\[?(?:(?:risk|trade-?off) ?\d*\]? ?[:–—-]|risk\]|bad, because) ?/i;
const BARE_LABEL = exactly('\\[?(?:risk|trade-?off|r-?) ?\\d*\\]?');
const REMEDY_LABEL = /(?:→ ?)?\b(?:mitigations?|workaround) ?:/i;
const ARROW = /→/;
const LIKELIHOOD = 'likelihood|probability';
const SEVERITY = 'severity|impact';
const RATING_LINE = new RegExp(`^(?:${LIKELIHOOD}|${SEVERITY}) ?:`, 'i');
const RISK_COLUMN = containing('risks?, threat, issue, concern, limitation, drawback, description, scenario');
const REMEDY_TITLE = containing('mitigations?, response, action, countermeasure, workarounds?');
const LONGEST_QUOTE = 120;
const LONGEST_NAME = 20;
const FEWEST_WORDS = 4;

/** The entries of the design's sections on risks and drawbacks. */
export function warningsOf(remarks: Remark[]): Warning[] {
  const listed = remarks.filter(
    ({ part, trail, block }) =>
      part === 'risks' ||
      (part === 'remedies' && partOf(trail.slice(0, -1)) === 'risks' && REMEDY_TITLE.test(trail.at(-1) ?? '')) ||
      (part === 'consequences' && RISK_LABEL.test(block.text)),
  );
  return entriesOf(listed, (leadIn) => ANNOUNCES.test(leadIn)).flatMap((entry): Warning[] => {
    const [first] = entry.remarks;
    if (!first || first.part === 'remedies' || partOf([entry.name ?? '']) === 'remedies') return [];
    const wording = first.block.kind === 'row' ? inRow(first.block) : inText(entry);
    if (!wording) return [];
    const label =
      RISK_LABEL.exec(first.text)?.[0] ?? first.trail.findLast((title) => kindOfTitle(title, 'consequences'));
    const isMarked = !entry.isProse || wording.remedy !== undefined || UNCERTAIN.test(wording.lead);
    return [{ ...wording, isRisk: isMarked && CALLED_RISK.test(label ?? '') }];
  });
}

function inRow({ header, cells }: TableRow): Wording | undefined {
  const under = (column: RegExp) => cells.filter((cell, at) => column.test(header[at] ?? '') && cell !== '');
  const rating = (names: string) => levelOf(under(new RegExp(names, 'i'))[0]);
  const [remedy] = under(REMEDY_TITLE);
  const lead = under(RISK_COLUMN).find((cell) => cell !== remedy && /\p{L}{4}/u.test(cell) && !levelOf(cell));
  if (!lead) return undefined;
  // Cells that stand side by side can be quoted as one.
  const onwards = cells.slice(cells.indexOf(lead));
  const end = onwards.findIndex((cell) => cell === remedy || levelOf(cell));
  return {
    name: wordCount(lead) <= LONGEST_NAME ? lead : undefined,
    lead,
    quotes: [onwards.slice(0, end === -1 ? undefined : end).join(' – ')],
    remedy,
    likelihood: rating(LIKELIHOOD),
    severity: rating(SEVERITY),
  };
}

function inText({ name: label, remarks, isProse }: Entry): Wording | undefined {
  const { stated, remedy } = partedAtRemedy(remarks);
  const sentences = stated.filter(
    ({ text, block }) =>
      wordCount(text) >= FEWEST_WORDS && !isLabel(block) && !RATING_LINE.test(text) && !text.endsWith('?'),
  );
  const [first] = sentences;
  const name = nameOf(label);
  if (!first) {
    const bare = name ?? nameOf(stated[0]?.text);
    const isPoint = bare && !isProse && remedy !== undefined && !DENIED.test(bare);
    return isPoint ? { lead: bare, quotes: [openingOf(remarks, LONGEST_QUOTE)] } : undefined;
  }
  if (DENIED.test(first.text)) return undefined;
  const paragraphs = groupBy(stated, ({ block }) => block);
  const quotes = [...new Set(sentences.map(({ block }) => block))]
    .filter((block) => block === first.block || block.kind === 'paragraph')
    .map((block) => openingOf(paragraphs.get(block) ?? [], LONGEST_QUOTE).trim());
  const whole = remarks.map(({ text }) => text).join(' ');
  const rating = (names: string) => levelOf(new RegExp(`\\b(?:${names}) ?: ?(\\w+)`, 'i').exec(whole)?.[1]);
  return {
    name,
    lead: name && quotes.length > 1 ? name : withoutLabel(first.text, label),
    quotes,
    remedy,
    likelihood: rating(LIKELIHOOD),
    severity: rating(SEVERITY),
  };
}

/** "Risk 2" names nothing, and "[Frost] → Mitigation" names frost. */
function nameOf(label = ''): string | undefined {
  const [name = ''] = label.replace(RISK_LABEL, '').split(ARROW);
  return BARE_LABEL.test(label) ? undefined : name.trim().replace(/^\[(.*)\]$/, '$1') || undefined;
}

function withoutLabel(sentence: string, label = ''): string {
  const [mark] = (sentence.startsWith(label) && /^ ?[:→–—-] /.exec(sentence.slice(label.length))) || [];
  return (mark ? sentence.slice(label.length + mark.length) : sentence).replace(RISK_LABEL, '');
}

/** The remedy begins at its heading, its label or, failing a label, an arrow. */
function partedAtRemedy(remarks: Remark[]): { stated: Remark[]; remedy?: string } {
  const opener = remarks.some(({ text }) => REMEDY_LABEL.test(text)) ? REMEDY_LABEL : ARROW;
  const at = remarks.findIndex(({ part, text }) => part === 'remedies' || opener.test(text));
  const turning = remarks[at];
  if (!turning) return { stated: remarks };
  const mark = opener.exec(turning.text);
  const before = turning.text.slice(0, mark?.index ?? 0).trim();
  const after = turning.text.slice(mark ? mark.index + mark[0].length : 0).trim();
  return {
    stated: [...remarks.slice(0, at), { ...turning, text: before }],
    remedy: after || remarks[at + 1]?.text,
  };
}

function levelOf(cell = ''): Level | undefined {
  const word = /^\W{0,4}(low|med(?:ium)?|moderate|high|critical|[lmh])\W{0,4}$/i.exec(cell)?.[1]?.toUpperCase();
  return word === 'CRITICAL' ? 'High' : LEVELS.find((level) => level[0] === word?.[0]);
}
