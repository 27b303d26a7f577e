import { listedFirst } from '../../core/lists.js';
import { maskSecrets } from '../../core/secrets.js';
import { listed, oneLine } from '../../core/text.js';
import type { Site } from '../site.js';
import { blocked, contradicted } from '../verdict.js';
import { type Answer, faultsOf } from './helpers.js';
import { type Exchange, idFields, isRefusal } from './setup.js';

const LONGEST_SEEN = 200;
const MOST_FAULTS = 5;
const SIGN_IN = 'Sign in with --header, as someone who may do this.';
/** Answers that say nothing about a case that expects another. */
const BESIDE_THE_POINT: Record<number, string> = {
  401: SIGN_IN,
  403: SIGN_IN,
  409: 'What it creates may exist already: pass --reset.',
  429: 'The rate limit is used up.',
};
const UNREADY = {
  setup: 'What the case needs could not be set up',
  control: 'The refusal proves nothing, since a valid request fails too',
};

/** Throws a `Stop` unless the answer is as wanted. `sent` is the method and the path. */
export function judge(exchange: Exchange, answer: Answer, sent: string, { secrets }: Site): void {
  const { role, wanted } = exchange;
  const isWrong = faultsOf(answer, { statuses: wanted.statuses }).length > 0;
  const body = () => oneLine(maskSecrets(secrets.masked(answer.text), 'answer.json')).slice(0, LONGEST_SEEN);
  const got = () => [answer.status, body()].filter(Boolean).join(' with ');
  const doubt = doubtOf(exchange, answer.status, isWrong);
  if (role !== 'step' && isWrong) throw blocked(`${UNREADY[role]}: ${sent} answered ${got()}. ${doubt ?? ''}`.trim());
  if (doubt) throw blocked(`${sent} answered ${got()}. ${doubt}`);
  const expected = `${sent} answers ${listed(wanted.statuses, 'or')}`;
  if (isWrong) throw contradicted(expected, got());
  const faults = [...new Set(faultsOf(answer, wanted).map((fault) => fault.replace(/\[\d+\]/g, '[]')))];
  if (faults.length > 0) throw contradicted(`${expected} as documented`, listedFirst(faults, MOST_FAULTS));
}

/** Why a status neither bears the case out nor contradicts it. */
function doubtOf({ request, wanted }: Exchange, status: number, isWrong: boolean): string | undefined {
  const isAboutSignIn = status === 401 || status === 403;
  if (isWrong && status >= 300 && status < 400) return 'Redirects are not followed.';
  if (request.anonymous && isAboutSignIn) return undefined;
  const [madeUp] = idFields(request);
  if (madeUp && !isRefusal(wanted) && [400, 404, 422].includes(status))
    return `Its \`${madeUp}\` may name nothing, and no case shows how to create what it names.`;
  const isAnyRefusal = !isWrong && wanted.statuses.includes('4xx');
  if (request.anonymous && isRefusal(wanted) && isAnyRefusal) return 'It may have been refused for another reason.';
  return isWrong || isAnyRefusal ? BESIDE_THE_POINT[status] : undefined;
}
