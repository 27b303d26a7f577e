import { fold } from '../../core/fold.js';
import { listedFirst } from '../../core/lists.js';
import { codeSpan } from '../../core/markdown.js';
import type { Response } from '../../evidence/documents/openapi/types.js';
import type { ApiOperation } from '../../facts/values/types.js';
import type { CaseIdea } from '../case.js';
import { answerLines, documented, refusalLines, statusLine, successOf } from './answers.js';
import { type Probe, probesFor } from './probes.js';
import { isGeneral, provoke } from './provocations.js';
import { requestFor } from './request.js';
import { flat } from './styles.js';

/** A case, less what all those of an API have in common. */
export type ApiCase = Omit<CaseIdea, 'technique' | 'depth'> & Partial<Pick<CaseIdea, 'depth'>>;

const MOST_VALUES_LISTED = 20;
const ABOUT_INPUT = /\b(?:invalid|validation|malformed|missing|bad request)\b/i;
const LONGEST_SUMMARY = 80;

function idOf({ responseIds, requirementId }: ApiOperation, response: Response | undefined): string {
  return responseIds[response?.status ?? ''] ?? requirementId;
}

function citing(response: Response | undefined): Pick<ApiCase, 'evidence'> {
  return response ? { evidence: [{ quote: response.quote, source: response.source }] } : {};
}

export function successCase(fact: ApiOperation): ApiCase {
  const { operation } = fact;
  const { route, summary, body, deprecated } = operation;
  const response = successOf(operation);
  const name = summary && summary.length <= LONGEST_SUMMARY ? `${summary}: ` : '';
  return {
    ...requestFor(operation, { how: body && 'with the body in the test data' }),
    requirementIds: [idOf(fact, response)],
    purpose: 'stated',
    title: `${name}${codeSpan(route)} ${response ? `answers ${response.status}` : 'succeeds'}`,
    expectedResult: response ? answerLines(response) : ['The request succeeds; the contract gives no status for this'],
    basis: response ? 'stated' : 'inferred',
    path: deprecated ? 'rare' : 'main',
  };
}

export function securityCases(fact: ApiOperation): ApiCase[] {
  const { operation, securityId } = fact;
  const { security, route } = operation;
  if (!security || !securityId) return [];
  const response = security.optional ? successOf(operation) : documented(operation, '401', '403');
  const unauthorised = response?.status === '401';
  return [
    {
      ...requestFor(operation, { how: 'with no credentials', stranger: true }),
      ...citing(response),
      requirementIds: [securityId, ...(unauthorised ? [idOf(fact, response)] : [])],
      purpose: 'security:none',
      title: `${codeSpan(route)} ${security.optional ? 'works' : 'is refused'} without credentials`,
      expectedResult: security.optional
        ? [response ? statusLine(response) : 'The request succeeds']
        : refusalLines(response),
      basis: security.optional || unauthorised ? 'stated' : 'inferred',
      path: security.optional ? 'edge' : 'error',
      type: 'Security',
    },
  ];
}

/** One refusal an operation stands for all of them in a short run; the rest rank below it. */
export function constraintCases(fact: ApiOperation): ApiCase[] {
  const { operation, constraints } = fact;
  const fitting = operation.responses.filter(
    (each) =>
      /^4(?:00|22|XX)$/.test(each.status) &&
      (isGeneral(each) || (ABOUT_INPUT.test(each.description) && each.causes.length === 0)),
  );
  const refusal = documented({ ...operation, responses: fitting }, '422', '400');
  // HTTP answers a faulty request with 400. Its description may name another cause, so only the status is expected.
  const fallback = operation.responses.find(
    ({ status, description }) => status === '400' || (status === '422' && ABOUT_INPUT.test(description)),
  );
  const answer = refusal ?? (fallback && { ...fallback, description: '' });
  const sure =
    refusal !== undefined && isGeneral(refusal) && fitting.filter(({ status }) => status !== '4XX').length < 2;
  const probes = constraints.flatMap((constraint) => probesFor(constraint).map((probe) => ({ constraint, probe })));
  const refused = probes.filter(({ probe }) => !probe.accepted);
  const featured = refused.find(({ constraint }) => constraint.input.schema.type !== 'object') ?? refused[0];
  return probes.map((each): ApiCase => {
    const { constraint, probe } = each;
    const idea = probeCase(fact, constraint, probe, probe.accepted ? successOf(operation) : answer);
    if (probe.accepted) return idea;
    return {
      ...idea,
      requirementIds: [constraint.requirementId, ...(each === featured && refusal ? [idOf(fact, refusal)] : [])],
      // A faulty path parameter may as well be answered as an address that does not exist.
      basis: sure && constraint.input.parameter?.place !== 'path' ? 'stated' : 'inferred',
      path: each === featured ? 'error' : 'rare',
    };
  });
}

function probeCase(
  { operation }: ApiOperation,
  { input, requirementId }: ApiOperation['constraints'][number],
  probe: Probe,
  response: Response | undefined,
): ApiCase {
  const { how, value, accepted, boundary, role } = probe;
  const request = requestFor(operation, { how, change: { input, value }, unknown: !accepted });
  return {
    ...request,
    ...citing(response),
    testData: [...request.testData, ...valuesLine(probe)],
    requirementIds: [requirementId],
    purpose: `${boundary ? 'boundary' : 'constraint'}:${role}`,
    title: `${codeSpan(operation.route)} is ${accepted ? 'accepted' : 'refused'} ${how}`,
    expectedResult: accepted ? [response ? statusLine(response) : 'The request succeeds'] : refusalLines(response),
    basis: 'stated',
    path: 'rare',
    type: accepted ? 'Functional' : 'Negative',
    ...(boundary && { boundary, type: 'Boundary' }),
  };
}

function valuesLine({ value, others }: Probe): string[] {
  if (!others) return [];
  const values = [value ?? null, ...others].map((each) => codeSpan(flat(each)));
  return [`Values, one a request: ${listedFirst(values, MOST_VALUES_LISTED)}`];
}

function checklistCase(fact: ApiOperation, response: Response, line: string): ApiCase {
  return {
    requirementIds: [idOf(fact, response)],
    depth: 'checklist',
    purpose: 'stated',
    title: line,
    preconditions: [],
    steps: [],
    expectedResult: [line],
    testData: [],
    basis: 'stated',
    path: response.status < '4' ? 'edge' : 'error',
  };
}

/** Where the status does not say what brings a response about, there are no steps to give. */
function unexplainedCase(fact: ApiOperation, response: Response): ApiCase {
  const { status, description } = response;
  const line = `${codeSpan(fact.operation.route)} can answer ${status}${description && ` (${description})`}`;
  const idea = checklistCase(fact, response, line);
  return isGeneral(response) ? { ...idea, title: `${line}; the contract does not say when`, path: 'rare' } : idea;
}

/** Only a reader can tell how to bring a cause about, so each is quoted. */
export function causeCases(fact: ApiOperation, response: Response): ApiCase[] {
  return response.causes.map(({ text, quote, source }) => ({
    ...checklistCase(fact, response, `${codeSpan(fact.operation.route)} answers ${response.status}: ${text}`),
    purpose: `cause:${fold(text)}`,
    evidence: [{ quote, source }],
  }));
}

export function responseCase(fact: ApiOperation, response: Response): ApiCase {
  const { operation } = fact;
  const provocation = provoke(operation, response);
  if (!provocation) return unexplainedCase(fact, response);
  const { when, given, twice, path = 'error', inferred } = provocation;
  const { preconditions, steps, testData } = requestFor(operation, provocation);
  const answer = response.status === 'default' ? 'gives its default response' : `answers ${response.status}`;
  return {
    requirementIds: [idOf(fact, response)],
    purpose: 'stated',
    title: `${codeSpan(operation.route)} ${answer} ${when}`,
    preconditions: [...preconditions, ...(given ? [given] : [])],
    steps: [...(twice ? requestFor(operation).steps : []), ...steps],
    expectedResult: answerLines(response),
    testData,
    basis: inferred ? 'inferred' : 'stated',
    path,
    ...(/^40[13]$/.test(response.status) && { type: 'Security' }),
  };
}
