import type { Context, Draft } from '../draft.js';
import { flatten, type Part } from '../outline.js';
import { bareTitle } from '../sections.js';
import { ACTOR_STEP, MAIN_FLOW, OTHER_FLOW, POSTCONDITIONS, PRECONDITIONS, TRIGGER } from '../vocabulary/use-cases.js';
import { addExchanges, addScenario } from './scenarios.js';
import { dialectsOpening, type Step, stepText } from './steps.js';

const BRANCH_NUMBER = /^\d{1,2}[a-z]\d?[.):] /;
const ABOUT_THE_FLOW = /^(?:\S+ )?(?:the )?(?:use case|flow) (?:ends|terminates|resumes|continues|returns)\b/i;

function titleOf({ label, labelled }: Part): string {
  return bareTitle(label ?? labelled.text);
}

function stepsIn(field: Part, role: Step['role']): Step[] {
  const own = field.label && field.body.text ? [field.body] : [];
  const entries = flatten(field.children).filter(({ kind }) => kind === 'item' || kind === 'paragraph');
  return [...own, ...entries.map(({ labelled }) => labelled)]
    .filter(({ text }) => !/^(?:none|n\/a)?\W*$/i.test(text) && !ABOUT_THE_FLOW.test(text))
    .map((excerpt) => ({ role, excerpt, text: stepText(excerpt.text.replace(BRANCH_NUMBER, '')) }));
}

function flowIn(field: Part): Step[] {
  return stepsIn(field, 'when').map((step) => (ACTOR_STEP.test(step.text) ? step : { ...step, role: 'outcome' }));
}

/** Reads the fields of a use case among these parts, if they are one, and gives the parts that it took. */
export function readUseCase(parts: Part[], context: Context): Set<Part> {
  const titles = parts.map(titleOf);
  const titled = (pattern: RegExp): Part[] => parts.filter((_, index) => pattern.test(titles[index] ?? ''));
  const [main, another] = titled(MAIN_FLOW);
  if (!main || another) return new Set();
  const flow = flowIn(main);
  const [preconditions, triggers, postconditions] = [titled(PRECONDITIONS), titled(TRIGGER), titled(POSTCONDITIONS)];
  const results = postconditions.flatMap((field) => stepsIn(field, 'outcome'));
  const actions = flow.filter(({ role }) => role === 'when');
  const hasKeywords = flow.length > 0 && dialectsOpening(flow[0]?.text ?? '').length > 0;
  if (
    hasKeywords ||
    !context.reading.english ||
    actions.length === 0 ||
    (results.length === 0 && actions.length === flow.length)
  )
    return new Set();

  const given = preconditions.flatMap((field) => stepsIn(field, 'given'));
  const trigger = flow[0]?.role === 'outcome' ? triggers.flatMap((field) => stepsIn(field, 'when')) : [];
  const details = {
    name: context.topic.name,
  };
  addExchanges(flow, [...given, ...trigger], context, details);
  addScenario(results, [...given, ...trigger, ...actions], context, details);
  const branches = titled(OTHER_FLOW).filter((field) =>
    readBranch(field, given, { ...context, kind: 'edge-case' }, details),
  );
  return new Set([main, ...preconditions, ...triggers, ...postconditions, ...branches]);
}

/** An alternative flow is set off by what its own title says. One with no title opens with that, whoever does it. */
function readBranch(field: Part, given: Step[], context: Context, details: Partial<Draft>): boolean {
  const flows = field.children.filter(({ kind, children }) => kind === 'heading' || children.length > 0);
  if (flows.length > 0) {
    const isTitled = ({ kind, labelled }: Part): boolean => kind === 'heading' || BRANCH_NUMBER.test(labelled.text);
    if (!flows.every(isTitled) || field.children.some((child) => child.kind === 'item' && !flows.includes(child)))
      return false;
    return (
      flows.flatMap((flow) =>
        addExchanges(flowIn({ ...flow, label: undefined }), [...given, causeOf(flow)], context, details),
      ).length > 0
    );
  }
  const [cause, ...rest] = flowIn(field);
  const isOwnRule = (step: Step): boolean => /^(?:if|when)\b/i.test(step.text);
  if (!cause || [cause, ...rest].every(isOwnRule)) return false;
  const steps: Step[] = [{ ...cause, role: 'when' }, ...rest];
  return addExchanges(steps, given, context, details).length > 0;
}

function causeOf({ labelled }: Part): Step {
  return {
    role: 'given',
    excerpt: labelled,
    text: stepText(labelled.text.replace(BRANCH_NUMBER, '').replace(/:$/, '')),
  };
}
