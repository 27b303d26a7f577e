import { oneLine } from '../../../core/text.js';
import { holds, type Unit } from '../reach/units.js';

const BARE_VARIABLE = /^(?:!|not )?([\w$]+)(?: (?:[!=]==?|is(?: not)?) (?:nil|null|None|undefined|false|""|''))?$/;
const LOOK_BACK = 12;

/** The call or look-up that gave its value to the one variable which a condition tests. */
export function originOf(condition: string, line: number, unit: Unit, lines: string[]): string | undefined {
  const parts = condition.split('; ');
  const [, name] = BARE_VARIABLE.exec(parts.at(-1) ?? '') ?? [];
  if (!name) return undefined;
  const assigns = new RegExp(
    `^[^=(]*(?<![\\w$.])${name.replaceAll('$', '\\$')}\\b[^=(]*:?= *(?:await )?(?=[\\w$.]+[([])`,
  );
  if (parts.length > 1) return callAfter(assigns, parts.slice(0, 1));
  for (let at = line - 1; holds(unit, at) && at >= line - LOOK_BACK; at--) {
    if (assigns.test(lines[at - 1] ?? '')) return callAfter(assigns, lines.slice(at - 1, line - 1));
  }
  return undefined;
}

/** The call that starts where `lead` ends, up to the first line end at which its brackets are closed. */
function callAfter(lead: RegExp, lines: string[]): string | undefined {
  let text = '';
  for (const line of lead.test(lines[0] ?? '') ? lines : []) {
    text += text ? line.trim() : line.replace(lead, '');
    if (isClosed(text) && !text.endsWith('.')) return oneLine(text).replace(/;$|,(?=\))/g, '');
  }
  return undefined;
}

function isClosed(text: string): boolean {
  return text.split('(').length === text.split(')').length;
}
