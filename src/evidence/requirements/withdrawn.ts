import { formatSource } from '../../core/source.js';
import type { Context } from './draft.js';
import { locate } from './excerpt.js';
import { fieldValue, idField, isField } from './fields.js';
import type { Part } from './outline.js';
import { anyOf } from './vocabulary/patterns.js';

const STATES = anyOf(
  'withdrawn, superseded, superceded, obsoleted?, retired, deprecated, removed, deleted, dropped, cancell?ed, rejected, descoped, deferred, out of scope, replaced by',
);
/** What may follow the state: its successor, its version or date, or a reason after a mark. */
const MARK = String.raw`${STATES}(?:(?: (?:by|in|on|as of|since|to|see)\b| ?[:,;–—-]| [\dA-Z][\w.-]{0,20}\d)[^()[\]]{0,160})?`;
const BRACKETED = String.raw`[([]${MARK}[)\]]`;
const STATUS = new RegExp(String.raw`^\W{0,4}(?:${MARK}\.?$|${STATES} \()`, 'i');
const OPENS = new RegExp(`^${BRACKETED}`, 'i');
const CLOSES = new RegExp(`${BRACKETED}[.:]?$`, 'i');
/** Before the full stop, "(deprecated)" speaks of the word in front of it. */
const FOLLOWS_THE_STOP = new RegExp(String.raw`[.。] ?${BRACKETED}\.?$`, 'i');
const ONLY_OF_REQUIREMENTS = /^[([](?:withdrawn|super[sc]eded|descoped|obsolete|out of scope)/i;
const STANDS_IN_FOR_THE_STATEMENT = new RegExp(
  String.raw`^(?:${STATES}|reserved|intentionally (?:left )?blank)(?:$|\.)|^(?:withdrawn|obsolete|deprecated|super[sc]eded)(?::| [–—-] )|^(?:super[sc]eded|replaced) by \S+\d`,
  'i',
);
export const STATUS_LABEL = /^(?:status|state)$/;
const MOST_FIELDS = 12;

/** Whether the value of a status field or column says that the requirement no longer holds. */
export function isWithdrawnStatus(status: string): boolean {
  return STATUS.test(status);
}

function isMarked({ id, kind, label = '', labelled: { text }, body }: Part): boolean {
  if (OPENS.test(text) || OPENS.test(body.text) || FOLLOWS_THE_STOP.test(text)) return true;
  const closing = CLOSES.exec(text)?.[0];
  if (closing && ((kind === 'heading' && (id || /^requirement\b/i.test(text))) || ONLY_OF_REQUIREMENTS.test(closing)))
    return true;
  return id !== undefined && (CLOSES.test(label) || STANDS_IN_FOR_THE_STATEMENT.test(text));
}

/** A status counts only on what is named as one requirement: elsewhere it is the document's, or the product's. */
function hasWithdrawnStatus(part: Part, following: Part[]): boolean {
  if (!part.id && !/^requirement\b/i.test(part.line.text) && !idField(part.children)) return false;
  const end = following.findIndex((next) => !isField(next));
  const own = [...part.children, ...following.slice(0, end === -1 ? undefined : end)];
  return isWithdrawnStatus(fieldValue(own, STATUS_LABEL) ?? '');
}

/** Whether the author marks the part at `at`, with all under it, as no longer required. */
export function isWithdrawn(parts: Part[], at: number): boolean {
  const part = parts[at];
  if (!part || part.kind === 'code' || part.kind === 'row') return false;
  return isMarked(part) || hasWithdrawnStatus(part, parts.slice(at + 1, at + 1 + MOST_FIELDS));
}

export function noteWithdrawn(id: string | undefined, { line }: Part, { reading }: Context): void {
  reading.withdrawn.push(id ?? formatSource(locate(line)));
}
