import { codeSpan } from '../core/markdown.js';
import { capitalise, listed, plain } from '../core/text.js';
import type { AnyOf, Choice, RequiredField } from '../facts/values/types.js';
import type { CaseIdea } from './case.js';
import { asLine } from './clauses.js';
import { ACCEPTED, asName, NOT_ACCEPTED, ruleLine } from './inputs.js';
import { factsOf, type Technique } from './technique.js';

/** One class of input, all of whose members should fare alike. */
interface InputClass {
  role: string;
  /** What a title calls it. */
  name: string;
  step: string;
  accepted: boolean;
  stated: boolean;
  data?: string;
}

/** A case for each class of input that a list of values or a required field sets apart. */
export const partitions: Technique = (facts) => [
  ...factsOf(facts, 'choice').flatMap((fact) => casesOf(fact, choiceClasses(fact))),
  ...factsOf(facts, 'required').flatMap((fact) => casesOf(fact, [missingClass(fact)])),
  ...factsOf(facts, 'any-of').flatMap((fact) => casesOf(fact, anyOfClasses(fact))),
];

function choiceClasses({ subject, values }: Choice): InputClass[] {
  const name = asName(subject);
  const data = `Listed values: ${listed(values.map(codeSpan))}`;
  return [
    {
      role: 'enumeration:listed',
      name: `${name}, each listed value`,
      step: `For ${name}, try ${listed(values.map(codeSpan))} in turn`,
      accepted: true,
      stated: true,
    },
    {
      role: 'enumeration:unlisted',
      name: `${name}, a value that is not listed`,
      step: `For ${name}, try a value that is none of those listed`,
      accepted: false,
      stated: false,
      data,
    },
  ];
}

function missingClass({ field }: RequiredField): InputClass {
  const name = asName(field);
  const role = `required:${plain(name)
    .toLowerCase()
    .replace(/^(?:the|an?) /, '')}:missing`;
  return { role, name: `without ${name}`, step: `Submit without ${name}`, accepted: false, stated: true };
}

function anyOfClasses({ among, state = 'given' }: AnyOf): InputClass[] {
  const [one, none] = [`just one of ${among} ${state}`, `none of ${among} ${state}`];
  return [
    { role: 'any-of:one', name: one, step: `Try with ${one}, taking each in turn`, accepted: true, stated: true },
    { role: 'any-of:none', name: none, step: `Try with ${none}`, accepted: false, stated: false },
  ];
}

function casesOf(fact: Choice | RequiredField | AnyOf, classes: InputClass[]): CaseIdea[] {
  return classes.map(({ role, name, step, accepted, stated, data }) => ({
    requirementIds: [fact.requirementId],
    depth: 'designed',
    technique: 'partitions',
    purpose: `partition:${role}`,
    basis: stated ? 'stated' : 'inferred',
    path: accepted ? 'main' : 'error',
    title: `${capitalise(name)}: ${accepted ? 'accepted' : 'refused'}`,
    preconditions: fact.given.map(asLine),
    steps: [`${step}, with everything else valid`],
    expectedResult: [accepted ? ACCEPTED : NOT_ACCEPTED],
    testData: [...(data ? [data] : []), ruleLine(fact)],
  }));
}
