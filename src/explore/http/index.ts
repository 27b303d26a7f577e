import { valueFiller } from '../../publish/export/playwright/helpers.js';
import { comment } from '../../publish/export/playwright/lines.js';
import type { Session } from '../session.js';
import { cookieFits, type Site } from '../site.js';
import type { Subject } from '../subjects.js';
import { blocked, passed, passedOnce, type Script, Stop, type Verdict, verdictOf } from '../verdict.js';
import { type Api, faultsOf, keepValue, ruleFaults, schemaFaults, send } from './helpers.js';
import { judge } from './judge.js';
import { planOf } from './plan.js';
import { isRequest } from './request.js';
import { unreadResult } from './results.js';
import type { Exchange } from './setup.js';

const EMPTY_LIST = 'The list was empty, so the shape of its items was not seen.';

export function isHttp({ steps, planned }: Subject): boolean {
  return (
    /^(?:openapi|endpoint)$/.test(planned?.testCase.technique ?? '') ||
    (steps.length > 0 && steps.every(({ text }) => isRequest(text)))
  );
}

export async function overHttp(subject: Subject, session: Session, hasPassed: boolean): Promise<Verdict> {
  const { site } = session;
  const { exchanges, unread, notChecked } = planOf(subject, site);
  const first = await run(exchanges, session);
  if (first.result !== 'pass') return first;
  if (unread.length > 0) throw unreadResult(unread);
  const verdict = passed(first.message, notChecked);
  const second = hasPassed ? first : await run(exchanges, session);
  return second.result === 'pass' ? { ...verdict, script: scriptOf(exchanges, site) } : passedOnce(verdict, second);
}

async function run(exchanges: Exchange[], { site, reset }: Session): Promise<Verdict> {
  await reset();
  const api: Api = { baseURL: site.url.href, headers: credentialsOf(site), known: {}, timeout: timeoutOf(site) };
  let filled = valueFiller(api.known);
  let message: string | undefined;
  for (const exchange of exchanges) {
    const { request, keeps = [], sharesNames, step } = exchange;
    try {
      if (!sharesNames) filled = valueFiller(api.known);
      const answer = await send(api, filled, request);
      judge(exchange, answer, `${request.method} ${filled(request.path)}`, site);
      if (exchange.role === 'step' && exchange.wanted.schema && isEmptyList(answer.json)) message = EMPTY_LIST;
      for (const kept of keeps) keepValue(api, answer, kept);
    } catch (error) {
      const { message, cause = '' } = error as Error;
      return verdictOf(
        error instanceof Stop ? error : blocked(`${request.method} ${request.path}: ${message}. ${cause}`.trim()),
        step,
      );
    }
  }
  return { result: 'pass', message };
}

/** A list, or an object that wraps nothing but lists and their counts. */
function isEmptyList(json: unknown): boolean {
  const values = Array.isArray(json) ? [json] : Object.values(json ?? {}).filter((value) => typeof value !== 'number');
  return values.length > 0 && values.every((value) => Array.isArray(value) && value.length === 0);
}

function credentialsOf({ headers, storage, url }: Site): Record<string, string> {
  const cookies = storage?.cookies.filter((each) => cookieFits(each, url)).map(({ name, value }) => `${name}=${value}`);
  return { ...(cookies?.length && { cookie: cookies.join('; ') }), ...headers };
}

function timeoutOf({ waitMs }: Site): number {
  return Math.max(waitMs, 30_000);
}

function scriptOf(exchanges: Exchange[], site: Site): Script {
  const remarks = {
    setup: 'Set up',
    step: 'The case',
    control: 'The valid request is accepted, so the refusal had the reason of the case',
  };
  const lines = exchanges.flatMap(
    ({ role, request: { subject: _, ...request }, wanted, keeps = [], sharesNames }, index) => [
      comment(remarks[role]),
      ...(sharesNames ? [] : [`${index === 0 ? 'let ' : ''}filled = ${valueFiller.name}(api.known);`]),
      `const answer${index + 1} = await ${send.name}(api, filled, ${JSON.stringify(request)});`,
      `expect(${faultsOf.name}(answer${index + 1}, ${JSON.stringify(wanted)})).toEqual([]);`,
      ...keeps.map((kept) => `${keepValue.name}(api, answer${index + 1}, ${JSON.stringify(kept)});`),
    ],
  );
  const cookies =
    "const cookie = (await request.storageState()).cookies.map(({ name, value }) => name + '=' + value).join('; ');";
  const headers = site.storage ? '{ cookie, ...extraHTTPHeaders }' : 'extraHTTPHeaders';
  const body = [
    ...(site.storage ? [cookies] : []),
    `const api = { baseURL, headers: ${headers}, known: {}, timeout: ${timeoutOf(site)} };`,
    ...lines,
  ];
  const fixtures = `baseURL, extraHTTPHeaders${site.storage ? ', request' : ''}`;
  return { body, fixtures, helpers: { send, faultsOf, keepValue, schemaFaults, ruleFaults } };
}
