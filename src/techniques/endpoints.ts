import { codeSpan } from '../core/markdown.js';
import { pathParameters } from '../facts/values/endpoints.js';
import type { Endpoint, EndpointAnswer } from '../facts/values/types.js';
import type { CaseIdea } from './case.js';
import { asLine } from './clauses.js';
import { factsOf, type Technique } from './technique.js';

const NEEDS_CREDENTIALS = /^(?:requires )?auth[^:]*: (?:yes|required|true|bearer|jwt|✅|✓)(?!.*\boptional)/i;
const OPEN_TO_ALL = /: (?:no|not required|none|false|public|❌|✗)(?!\w)/i;

/** The request that a document shows, each failure that it gives a cause for, and a call without credentials. */
export const endpoints: Technique = (facts) =>
  factsOf(facts, 'endpoint').flatMap((endpoint) => [
    ...(endpoint.whole ? [successCase(endpoint)] : []),
    ...strangerCases(endpoint),
    ...failureCases(endpoint),
  ]);

function requestOf({ requirementId, route, access, body, inputs }: Endpoint) {
  const names = pathParameters(route).map(codeSpan);
  return {
    requirementIds: [requirementId],
    depth: 'designed' as const,
    technique: 'endpoint',
    category: 'Integration' as const,
    preconditions: [
      ...access
        .filter((line) => !OPEN_TO_ALL.test(line))
        .map((line) => `You call with the access that it needs (${line})`),
      ...(names.length > 0 ? [`You have a real value for ${names.join(' and ')} in the path`] : []),
    ],
    testData: [...(body ? [`Body: ${codeSpan(body)}`] : []), ...inputs.map((line) => `Input: ${line}`)],
  };
}

function answerLines({ status, body }: EndpointAnswer): string[] {
  return [
    ...(status ? [`The status is ${status}`] : []),
    ...(body ? [`The body has the shape of ${codeSpan(body)}`] : []),
  ];
}

function successCase(endpoint: Endpoint): CaseIdea {
  const { requirementId, detailIds = [], route, summary, body, inputs, success } = endpoint;
  const meaning = success?.meaning?.replace(/^(?:ok|success(?:ful)?)\.?$/i, '');
  const data = body
    ? ' with a body like that in the test data'
    : inputs.length > 0
      ? ' with valid input, as the test data describes it'
      : '';
  return {
    ...requestOf(endpoint),
    requirementIds: [requirementId, ...detailIds],
    purpose: `endpoint:${route}:success`,
    basis: success ? 'stated' : 'inferred',
    path: 'main',
    title: `${summary ? `${asLine(summary)}: ` : ''}${codeSpan(route)} ${success?.status ? `answers ${success.status}` : 'succeeds'}`,
    steps: [`Send ${codeSpan(route)}${data}`],
    expectedResult: [
      `${success?.status ? `The status is ${success.status}` : 'The request succeeds'}${meaning ? ` (${meaning})` : ''}`,
      ...(success ? answerLines({ ...success, status: undefined }) : []),
    ],
    ...(success?.status && { evidence: [{ quote: success.quote, source: success.source }] }),
  };
}

function strangerCases(endpoint: Endpoint): CaseIdea[] {
  const { route, access, failures } = endpoint;
  if (
    !access.some((line) => NEEDS_CREDENTIALS.test(line)) ||
    failures.some(({ status, meaning }) => status === 401 && meaning)
  )
    return [];
  return [
    {
      ...requestOf({ ...endpoint, access: [] }),
      purpose: `endpoint:${route}:signed-out`,
      basis: 'inferred',
      path: 'error',
      type: 'Security',
      title: `${codeSpan(route)} is refused without credentials`,
      steps: [`Send ${codeSpan(route)} with no credentials`],
      expectedResult: ['The request is refused, and it neither returns nor changes any data'],
    },
  ];
}

function failureCases(endpoint: Endpoint): CaseIdea[] {
  const { route, requirementId } = endpoint;
  // One word is a type or a code, and gives no cause.
  const explained = endpoint.failures.filter(({ meaning = '' }) => meaning.includes(' '));
  return explained.map((failure, index) => {
    const { status, meaning, quote, source } = failure;
    const earlier = explained.slice(0, index).filter((other) => other.status === status).length;
    return {
      ...requestOf(endpoint),
      requirementIds: [failure.requirementId ?? requirementId],
      purpose: failure.requirementId ? 'stated' : `endpoint:${route}:${status}${earlier > 0 ? `-${earlier + 1}` : ''}`,
      basis: 'stated',
      path: 'error',
      title: `${codeSpan(route)} answers ${status}: ${meaning}`,
      preconditions: [],
      steps: [
        `Start from a valid request, and change it or the data on the server so that this applies: “${meaning}”`,
        `Send ${codeSpan(route)}`,
      ],
      expectedResult: answerLines(failure),
      evidence: [{ quote, source }],
    };
  });
}
