import { plain } from '../../../../core/text.js';
import type { TableRow } from '../../../documents/types.js';
import type { Requirement } from '../../types.js';

/** What a cell of a matrix says. `blank` is a "no" that the author left unwritten; `words` is free text. */
export interface Mark {
  verdict: 'yes' | 'no' | 'blank' | 'silent' | 'words';
  /** The words beside the sign, or the whole of a free text. */
  note: string;
}

const SIGNS = {
  yes: /^(?:[✓✔✅☑🗸√●•◉⬤🟢🟩👍+]|\[x\]|:(?:white_check_mark|heavy_check_mark|check):|(?:yes|y|true|allow(?:ed)?|granted|ok|full(?: access)?|all|any)(?=$|\s?[(,;*–—-]))/iu,
  no: /^(?:[✗✘❌✖✕×❎🚫⛔🔴🟥👎○]|\[ ?\]|:(?:x|no_entry(?:_sign)?):|(?:no(?: access)?|n|false|den(?:y|ied)|forbidden|none|never|not allowed)(?=$|\s?[(,;*–—-]))/iu,
};
const LETTER_X = /^x$/i;
const DASH = /^[-–—·]{0,3}$/;
const NOT_APPLICABLE = /^(?:n\/?a|tbd|\?+)$/i;
const WRAPPING = /^[\s(,;*†‡–—-]{1,8}|[\s)*†‡]{1,8}$/g;
const LONGEST_CELL = 200;

function tidy(cell: string): string {
  return plain(cell.slice(0, LONGEST_CELL))
    .replace(/[\ufe0e\ufe0f]/g, '')
    .trim();
}

/** Reads cells by their table's custom: a lone "x" is a tick where nothing else is, and a gap is a "no" likewise. */
export function markReader(cells: string[]): (cell: string | undefined) => Mark {
  const texts = cells.map(tidy);
  const ticks = texts.some((text) => SIGNS.yes.test(text));
  const crosses = texts.some((text) => SIGNS.no.test(text) || (ticks && LETTER_X.test(text)));
  return (cell = '') => {
    const text = tidy(cell);
    if (LETTER_X.test(text)) return { verdict: ticks ? 'no' : 'yes', note: '' };
    if (NOT_APPLICABLE.test(text)) return { verdict: 'silent', note: '' };
    if (DASH.test(text)) return { verdict: crosses ? 'silent' : text ? 'no' : 'blank', note: '' };
    const verdict = (['yes', 'no'] as const).find((sign) => SIGNS[sign].test(text));
    if (!verdict) return { verdict: 'words', note: text };
    const note = text.replace(SIGNS[verdict], '').replace(WRAPPING, '');
    return { verdict, note: note.replace(SIGNS[verdict], '').replace(WRAPPING, '') };
  };
}

/** What one row of a table states, with a sentence for it. */
export interface Entry extends Pick<Requirement, 'text' | 'transitions' | 'grants'> {
  row: TableRow;
}
