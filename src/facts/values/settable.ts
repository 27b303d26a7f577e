import type { Rule } from './sites.js';
import type { Statement } from './statements.js';
import type { Range } from './types.js';

/** Numbers that name something, and so have no neighbours. */
const LABELS = /\b(?:versions?|status(?:es)?|(?:error|exit|response) codes?|sections?|api level|sdk|http|ports)\b/i;
/** What is measured of a product or of its making, and never put into it. */
const MEASURED =
  /\b(?:latency|response|(?:load|loading|processing|execution|build|startup) times?|throughput|uptime|downtime|availability|coverage|accuracy|confidence|precision|recall|memory|ram|cpu|disk|bundle|overhead|contrast|complexity|lighthouse|concurrent\w*|simultaneous\w*|retries|retry|clicks|taps|replicas?|instances|nodes|cores|threads|workers|connections|tests?|errors|lines|(?:error|success|failure|frame|hit) rate|generated?|logs?|cache|pool|buffer|budget|cost|usage|utili[sz]ation|timeout|time|retention|backups?|recovery)\b/i;
const QUALITIES =
  /\b(?:performance|scalab\w+|capacity|success (?:criteria|metrics)|measurable|kpis?|hardware|maintainab\w+|accessib\w+)\b/i;
const SENT =
  /\b(?:files?|uploads?|uploaded|attachments?|images?|photos?|pictures?|avatars?|videos?|documents?|payloads?|body|messages?|requests?)\b/i;

/** Whether the number is the name of a version, a status or the like. */
export function isLabel({ unit }: Range, head: string): boolean {
  return unit === '' && (LABELS.test(head) || /(?<!\b(?:an?|the)) \p{Lu}[\w.]*$/u.test(head));
}

/** Whether a rule bounds what a tester puts in, rather than what the product puts out or how well it works. */
export function isSettable(
  { allowed, slot, checked, imposed = false }: Rule,
  { text, setting, type }: Statement,
): boolean {
  const { measure, unit, min, max } = allowed;
  const named = `${slot.before} ${unit}`;
  const both = Boolean(min && max);
  if (checked || (both && measure !== 'length' && /\bmust\b/i.test(text) && !QUALITIES.test(setting))) return true;
  if (MEASURED.test(named)) return false;
  switch (measure) {
    case 'length':
    case 'age':
      return !/\b(?:tokens?|secrets?|hash(?:es)?|salts?|errors?|output)\b/i.test(named);
    case 'size':
      return (
        !min &&
        (imposed ||
          type !== undefined ||
          SENT.test(`${named} ${/size$/i.test(slot.before) ? `${text} ${setting}` : ''}`))
      );
    case 'duration':
      return (
        !QUALITIES.test(setting) && !/^m?s/i.test(unit) && (imposed || /\b(?:long(?:er)?|nights?|days?)\b/i.test(text))
      );
    case 'percent':
      return (
        !QUALITIES.test(setting) && (both || (!min && (imposed || /\b(?:discount|tip|deposit|fee)s?\b/i.test(named))))
      );
    case 'physical':
      return !QUALITIES.test(setting) && !/^(?:px|pixels?|dp|pt|dpi|fps|bits?|db|\w?hz|\wbps)$/i.test(unit);
    default:
      return !QUALITIES.test(setting) || /\brate.?limit/i.test(`${text} ${setting}`);
  }
}

/** Whether a threshold is one of how well the product works, which a tester can only watch. */
export function isQuality({ setting }: Statement): boolean {
  return QUALITIES.test(setting);
}
