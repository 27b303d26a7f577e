import { digest } from '../../core/digest.js';

/** The comment under a plan's title, by which a rerun knows its own unedited file. */
export interface Stamp {
  /** The name of the leading design document, which lies beside the plan. */
  source: string;
  drafter: string;
  edited: boolean;
}

const FORMAT = 1;
const STAMP = /^<!-- proofplan:risk-plan (\d+) source=(\S*) drafter=(\S*) text=(\w+) -->/m;

export function withStamp(title: string, body: string, source: string, drafter: string): string {
  const fields = new URLSearchParams({ source, drafter, text: hashOf(title + body) }).toString().replaceAll('&', ' ');
  return `${title}\n\n<!-- proofplan:risk-plan ${FORMAT} ${fields} -->\n\n${body}\n`;
}

/** A plan of a later format counts as edited, so that it is never replaced unasked. */
export function readStamp(text: string): Stamp | undefined {
  const [line, format, source, drafter, hash] = STAMP.exec(text) ?? [];
  if (line === undefined) return undefined;
  const fields = new URLSearchParams(`source=${source}&drafter=${drafter}`);
  return {
    source: fields.get('source') ?? '',
    drafter: fields.get('drafter') ?? '',
    edited: Number(format) > FORMAT || hashOf(text.replace(STAMP, '')) !== hash,
  };
}

// Line endings and spacing change on a checkout or a save, and are nobody's work.
function hashOf(text: string): string {
  return digest(text.replace(/\s+/g, ''), 16);
}
