import { topicsMentionedIn } from '../../../topics/index.js';
import { isEntry, nameOf } from '../reach/units.js';
import { spelled } from '../risks/classify.js';
import type { Risk } from '../risks/types.js';
import { CLOCK, NETWORK } from '../risks/words.js';
import { code, type Proposal } from './proposal.js';

/** From further down, an entry point's input no longer decides which branch is taken. */
const STEERABLE = 3;
const HANDLER = /^[\w.]*(?:Mutation|Query|DgsData|Resolver|Listener|Subscribe|Handler|receiver)/;
const PLATFORM = /\b(?:WIN|win32|darwin|sys\.platform|process\.platform|runtime\.GOOS|os\.name)\b/;
const LOCALE = /\btoLocale\w+\(|\bIntl\.|\bNumberFormat\b|\blocale\.(?:format|currency)|\bstrftime\(/;

const SENSITIVE_TOPICS = ['personal-data', 'secrets', 'sign-in', 'sessions'];

const NEEDS = {
  accounts: 'Two synthetic accounts, each with a record of its own',
  rights: 'A synthetic account without the right, and one with it',
  credentials: 'Credentials made for the test, never real ones',
  database: 'A disposable database, with rows that must survive',
  schema: 'A disposable database at the schema before it, with synthetic rows',
  clock: 'A fixed clock, in a time zone other than UTC',
  locale: 'A locale other than the default',
  network: 'A local stand-in for the outside service',
  synthetic: 'Synthetic personal and payment data only',
  platform: 'A run on the platform that the condition names',
};

/** E2E, unless there is a reason. */
export function levelFor({ area, entry, unit, gaps, requirement }: Risk): Pick<Proposal, 'level' | 'levelReason'> {
  if (area === 'migration')
    return { level: 'integration', levelReason: 'a migration needs a real database, and has no user interface' };
  if (requirement || !unit) return { level: 'e2e', levelReason: 'the spec describes what a user sees' };
  const own = code(nameOf(unit));
  const [handle] = isEntry(unit) ? [] : (unit.decorators ?? []).filter((text) => HANDLER.test(text));
  if (handle && !entry)
    return {
      level: 'integration',
      levelReason: `a framework calls it for ${code(`@${handle}`)}, and its address is not known`,
    };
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
  if (gaps.length > 0 && gaps.every(({ condition }) => CLOCK.test(spelled(condition))))
    return { level: 'integration', levelReason: `the test must set the clock behind ${code(name)}` };
  return { level: 'e2e', levelReason: `through ${code(name)}` };
}

/** What the test needs besides the code. `text` is the source of what it tests. */
export function needsOf({ area, gaps, requirement }: Risk, text: string): string[] {
  const said = spelled(requirement?.quote, ...gaps.flatMap(({ condition, message }) => [condition, message]));
  const isSensitive = topicsMentionedIn(said, SENSITIVE_TOPICS).length > 0;
  return [
    area === 'ownership' && NEEDS.accounts,
    area === 'authorization' && NEEDS.rights,
    area === 'authentication' && NEEDS.credentials,
    area === 'deletion' && NEEDS.database,
    area === 'migration' && NEEDS.schema,
    CLOCK.test(said) && NEEDS.clock,
    LOCALE.test(text) && NEEDS.locale,
    NETWORK.test(text) && NEEDS.network,
    area !== 'authentication' && isSensitive && NEEDS.synthetic,
    gaps.some(({ condition = '' }) => PLATFORM.test(condition)) && NEEDS.platform,
  ].filter((need) => typeof need === 'string');
}
