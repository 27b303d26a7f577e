import { topicsMentionedIn } from '../../../topics/index.js';
import type { Evidence } from '../evidence.js';
import { nameOf, textOf } from '../reach/units.js';
import { spelled } from '../risks/classify.js';
import type { Risk } from '../risks/types.js';
import type { Area } from '../types.js';
import { code, type Proposal } from './proposal.js';

/** From further down, an entry point's input no longer decides which branch is taken. */
const STEERABLE = 3;
const SENSITIVE_TOPICS = ['personal-data', 'secrets', 'sign-in', 'sessions'];
export const NETWORK =
  /(?<![.\w])fetch\(['"`]http|await fetch\(|\b(?:axios(?:\.\w+)?|requests\.(?:get|post|put|delete)|httpx\.\w+|urlopen|http\.(?:Get|Post|NewRequest\w*)|[rR]estTemplate\.\w+|stripe\.[\w.]+|[cC]lient\.Do)\(/;

const BY_AREA: Partial<Record<Area, string>> = {
  ownership: 'Two synthetic accounts, each with a record of its own',
  authorization: 'A synthetic account without the right, and one with it',
  authentication: 'Credentials made for the test, never real ones',
  deletion: 'A disposable database, with rows that must survive',
  migration: 'A disposable database at the schema before it, with synthetic rows',
};
const BY_CALL: [RegExp, string][] = [
  [/\b(?:[nN]ow|utcnow)\(|\bnew Date\(\)/, 'A fixed clock, in a time zone other than UTC'],
  [/\btoLocale\w+\(|\bIntl\.|\bNumberFormat\b|\blocale\.(?:format|currency)/, 'A locale other than the default'],
  [/\b(?:sys\.platform|process\.platform|runtime\.GOOS|os\.name)\b/, 'A run on each platform that the code names'],
  [NETWORK, 'A local stand-in for the outside service'],
];

/** E2E, unless there is a reason. */
export function levelFor({ area, entry, unit, requirement }: Risk): Pick<Proposal, 'level' | 'levelReason'> {
  if (area === 'migration')
    return { level: 'integration', levelReason: 'a migration needs a real database, and has no user interface' };
  if (requirement || !unit) return { level: 'e2e', levelReason: 'the spec describes what a user sees' };
  const own = code(nameOf(unit));
  if (!entry || entry.guessed)
    return { level: 'unit', levelReason: `no route, page or command is known to lead to ${own}` };
  const { kind, name } = entry.origin;
  if (kind === 'api' || kind === 'component')
    return { level: 'unit', levelReason: `${code(name)} is what callers use, so it is the outer boundary` };
  if (entry.depth > STEERABLE)
    return {
      level: 'integration',
      levelReason: `${own} is ${entry.depth} calls below ${code(name)}, too far to steer from there`,
    };
  return { level: 'e2e', levelReason: `through ${code(name)}` };
}

/** What the test needs besides the code. */
export function needsOf({ area, gaps, requirement, unit }: Risk, { linesOf }: Evidence): string[] {
  const said = spelled(requirement?.quote, ...gaps.flatMap(({ branch }) => [branch?.condition, branch?.message]));
  const isSensitive = area !== 'authentication' && topicsMentionedIn(said, SENSITIVE_TOPICS).length > 0;
  // One file may hold every migration, and what the others call says nothing of this one.
  const text = unit && area !== 'migration' ? textOf(unit, linesOf) : '';
  return [
    BY_AREA[area] ?? [],
    BY_CALL.flatMap(([call, need]) => (call.test(text) ? need : [])),
    isSensitive ? 'Synthetic personal and payment data only' : [],
  ].flat();
}
