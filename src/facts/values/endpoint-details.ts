// What the blocks under an endpoint say of it. Labels such as "Request" and "Errors" decide what each block is.
import { STATUS_CODES } from 'node:http';
import { oneLine, plain } from '../../core/text.js';
import type { Block } from '../../evidence/documents/types.js';
import { type Excerpt, excerptOf, locate, sentencesOf } from '../../evidence/requirements/excerpt.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import type { Endpoint, EndpointAnswer } from './types.js';

type Topic = 'request' | 'response' | 'errors' | 'other';

/** The first that a label matches says what the blocks after it are about. */
const TOPICS: [Topic, RegExp][] = [
  ['errors', /\b(?:errors?|failures?)\b/i],
  ['response', /\b(?:responses?|returns|success|output|status codes?)\b/i],
  ['other', /\bheaders?\b/i],
  ['request', /\b(?:request|body|payload|input|param\w*|query)\b/i],
];
export const ACCESS = /^(?:auth\w*(?: required)?|requires auth\w*|access|(?:required )?(?:roles?|permissions?))$/i;
export const SUMMARY = /^(?:description|purpose|summary|action|function)$/i;
const LABELLED = /^([^:|]{1,40})(?::| \|) (.+)$/;
const STATUS = /(?<![\w./-])([1-5]\d\d)(?![\w-]|\.\d)/g;
const LONGEST_LABEL = 60;
const LONGEST_BODY = 1500;
const FAILED_BODY = /\b(?:errors?"?: ?(?!null|false|\[\])\S|success"?: ?false)/i;

export function topicOf(label: string): Topic {
  return TOPICS.find(([, words]) => words.test(label))?.[0] ?? 'other';
}

/** A request may be written out whole in one code block, with its body after the headers. */
export function inlineBody(block: Block | undefined): string | undefined {
  if (block?.kind !== 'code' || /\n(?:response|HTTP\/\d|\/\/|#|[1-5]\d\d\b)/i.test(block.text)) return undefined;
  const start = block.text.search(/\n[[{]/);
  return start < 0 ? undefined : bodyOf(block.text.slice(start));
}

/** `stated` are the requirements among the details, any of which may be an answer. */
export function readDetails(endpoint: Endpoint, details: Block[], stated: Requirement[]): void {
  let topic: Topic | undefined;
  let answer: EndpointAnswer | undefined;
  let unlabelled: string | undefined;
  const lines = details.map(excerptOf).flatMap((line) => (line.block.kind === 'paragraph' ? sentencesOf(line) : line));
  for (const line of lines) {
    const { block, text } = line;
    const given: EndpointAnswer | undefined = answerOf(line, topic);
    const [, label = plain(text), value = ''] = LABELLED.exec(plain(text)) ?? [];
    if (block.kind === 'code' && !topic) unlabelled ??= bodyOf(text);
    else if (block.kind === 'code') takeBody(endpoint, topic, answer, text);
    else if (given) {
      answer = takeAnswer(endpoint, { ...given, requirementId: idOf(line, stated) });
      if (topic !== 'errors') topic = 'response';
    } else if (takeField(endpoint, label, value)) continue;
    else if (isLabel(block, label)) [topic, answer] = [topicOf(label), undefined];
    else takeLine(endpoint, line, topic, line === lines[0] && !value);
  }
  // A body with no label could be either side's, unless the method sends one and the answer is told after it.
  if (endpoint.success && /^P/.test(endpoint.route)) endpoint.body ??= unlabelled;
}

function takeLine(endpoint: Endpoint, { block, text }: Excerpt, topic: Topic | undefined, first: boolean): void {
  if (block.kind === 'paragraph' && first) endpoint.summary ??= text;
  if (block.kind !== 'paragraph' && topic === 'request') endpoint.inputs.push(text);
}

/** The id of the requirement that the line is, if it holds only one. */
function idOf({ block, start, end }: Excerpt, stated: Requirement[]): string | undefined {
  const [only, another] = stated.filter(({ excerpts = [] }) =>
    excerpts.every((each) => each.block === block && each.start >= start && each.end <= end),
  );
  return another ? undefined : only?.id;
}

/** Whether the line says who may call the endpoint, or what it does. */
function takeField(endpoint: Endpoint, label: string, value: string): boolean {
  if (!value || value.includes(' | ')) return false;
  if (ACCESS.test(label)) endpoint.access.push(`${label}: ${value}`);
  else if (SUMMARY.test(label)) endpoint.summary ??= value;
  else return false;
  return true;
}

function isLabel(block: Block, label: string): boolean {
  if (block.kind === 'heading') return true;
  if (block.kind === 'row' || label.length > LONGEST_LABEL || /\.$/.test(label)) return false;
  const named = topicOf(label) !== 'other' && label.split(' ').length < 5;
  return block.kind === 'paragraph'
    ? named || block.strong.length > 0 || label.endsWith(':')
    : named && block.strong.length > 0;
}

/** "Response: 201 Created", "409 - The name is taken", and a row of a table of errors. */
function answerOf(line: Excerpt, topic: Topic | undefined): EndpointAnswer | undefined {
  const text = plain(line.text.slice(0, LONGEST_BODY));
  const [found, another] = [...text.matchAll(STATUS)];
  const status = Number(found?.[1]);
  if (!found || another || !STATUS_CODES[status] || text.includes('\n')) return undefined;
  const lead = text.slice(0, found.index);
  const labelled =
    /^(?:(?:success|errors?|failure|responses?|returns|status|code|http|body|example)\W{1,4}){1,4}$/i.test(lead);
  if (!labelled && !(lead === '' && (topic === 'errors' || topic === 'response'))) return undefined;
  const meaning = text
    .slice(found.index + 3)
    .replace(new RegExp(`^ \\(?${STATUS_CODES[status]}\\b`, 'i'), '')
    .replace(/^[\s):|.–—-]{1,9}|[\s:.]$/g, '')
    .replace(/^\((.*)\)$/, '$1');
  return { quote: text, source: locate(line), status, ...(/\w/.test(meaning) && { meaning }) };
}

function takeAnswer(endpoint: Endpoint, answer: EndpointAnswer): EndpointAnswer {
  if ((answer.status ?? 0) >= 400) endpoint.failures.push(answer);
  else if (!endpoint.success?.status)
    endpoint.success = Object.assign(answer, endpoint.success?.body && { body: endpoint.success.body });
  return answer;
}

function takeBody(
  endpoint: Endpoint,
  topic: Topic | undefined,
  answer: EndpointAnswer | undefined,
  code: string,
): void {
  const body = bodyOf(code);
  if (!body) return;
  if (answer) answer.body ??= (answer.status ?? 0) < 400 && FAILED_BODY.test(body) ? undefined : body;
  else if (topic === 'request' && !endpoint.route.startsWith('GET')) endpoint.body ??= body;
  else if (topic === 'response' && !FAILED_BODY.test(body))
    endpoint.success ??= { quote: endpoint.quote, source: endpoint.source, body };
}

/** One body, on one line. A sketch that is no valid JSON stays as it is, less its comments, which would swallow the rest. */
function bodyOf(code: string): string | undefined {
  const body = oneLine(code.slice(0, 4 * LONGEST_BODY).replace(/(?:^|\s)(?:\/\/|#) [^\n]{0,300}/g, ' '));
  return /^[[{].*[\]}]$/.test(body) && body.length <= LONGEST_BODY && !/[\]}] [[{]/.test(body) ? body : undefined;
}
