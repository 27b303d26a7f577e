import { fold } from '../../../core/fold.js';
import { formatSource } from '../../../core/source.js';
import type { DraftProblem } from '../../../drafting/job.js';
import {
  claimProblems,
  duplicates,
  fillerProblems,
  idProblems,
  quoteProblems,
  type Unsupported,
  unsupported,
} from '../../../drafting/verify/index.js';
import { tidy } from '../../../facts/values/boundary-values.js';
import { findComparisons } from '../../../facts/values/comparisons.js';
import type { Script } from '../../../techniques/case.js';
import type { Reading } from './reading.js';
import type { WrittenCase } from './schema.js';

/** A step that says what should be seen, and not what to do. */
const CHECK_STEP = /^(?:(?:verify|ensure|assert|expect|make sure)(?: that)?|(?:check|confirm|validate|test) that)\b/i;

/** A field, class or route in backticks, which any passage may give. */
const NAME = /^`[^\s`]+`$/;

const MENDS = {
  title: 'Name the situation and its outcome.',
  steps: 'Say what the tester does, and with what data.',
  expectedResult: 'Say what the tester can observe.',
};

export function caseProblems(reading: Reading): DraftProblem[] {
  return [
    ...reading.written.flatMap(({ item, index }) => {
      const path = `cases[${index}]`;
      const links = linkProblems(item, path, reading);
      const cited = citedTexts(item, reading);
      const isCheckable = item.basis === 'stated' && links.length === 0;
      return [
        ...links,
        ...scriptProblems(item, path, cited),
        ...(isCheckable ? statedProblems(item, path, cited, reading) : []),
      ];
    }),
    ...twinProblems(reading),
  ];
}

export function requirementProblems(path: string, id: string, reading: Reading): DraftProblem[] {
  if (reading.requirement(id)) return [];
  if (reading.desk.requirements.has(id))
    return [{ path, message: `${id} is dismissed. Name another requirement, or remove this.` }];
  const labels = reading.draft.addRequirements.map((addition) => addition.id);
  if (labels.includes(id)) return [{ path, message: `${id} could not be added. Mend its quote.` }];
  return idProblems(path, id, [...reading.desk.requirements.keys(), ...labels], 'requirement');
}

function linkProblems({ requirementIds, evidence }: WrittenCase, path: string, reading: Reading): DraftProblem[] {
  return [
    ...(requirementIds.length > 0
      ? []
      : [{ path: `${path}.requirementIds`, message: 'It is empty. Name the requirement that the case belongs to.' }]),
    ...requirementIds.flatMap((id, at) => requirementProblems(`${path}.requirementIds[${at}]`, id, reading)),
    ...evidence.flatMap((quote, at) => quoteProblems(`${path}.evidence[${at}]`, quote, reading.desk.quotes)),
  ];
}

/** Its evidence, and its requirements with the words that they lean on: a story, a lead-in, a heading. */
function citedTexts({ requirementIds, evidence }: WrittenCase, reading: Reading): string[] {
  const textsOf = (id: string | undefined): string[] => {
    const tracked = id === undefined ? undefined : reading.requirement(id);
    if (!tracked) return [];
    const { text, quote, name = '', previous = '', row = {}, section, parentId } = tracked.requirement;
    const headings = section.map((heading) => heading.replace(/^[\d. ]+|\s\d+(?=:|$)/g, ''));
    return [
      text,
      quote,
      tracked.wording,
      name,
      previous,
      ...Object.entries(row).flat(),
      ...headings,
      ...textsOf(parentId),
    ];
  };
  return [
    ...requirementIds.flatMap(textsOf),
    ...evidence.flatMap((quote) => reading.passage(quote, requirementIds)?.quote ?? []),
  ];
}

function scriptProblems(item: WrittenCase, path: string, cited: string[]): DraftProblem[] {
  const lines = (['steps', 'expectedResult'] as const).flatMap((part) =>
    item[part].length === 0
      ? { path: `${path}.${part}`, message: `It is empty. ${MENDS[part]}` }
      : item[part].flatMap((line, at) => fillerProblems(`${path}.${part}[${at}]`, line, MENDS[part], cited)),
  );
  const isEcho = (step: string) => cited.some((text) => text && fold(text) === fold(step.replace(CHECK_STEP, '')));
  const echoes = item.steps.length > 0 && item.steps.every(isEcho);
  return [
    ...fillerProblems(`${path}.title`, item.title, MENDS.title, cited),
    ...lines,
    ...(echoes ? [{ path: `${path}.steps`, message: `They only repeat the requirement. ${MENDS.steps}` }] : []),
  ];
}

function statedProblems(item: WrittenCase, path: string, cited: string[], reading: Reading): DraftProblem[] {
  const { preconditions, steps, testData, expectedResult } = item;
  const given = [
    ...preconditions,
    ...steps.filter((step) => !CHECK_STEP.test(step)),
    ...testData,
    ...limitNeighbours(item, cited),
  ];
  const isKnownName = ({ text }: Unsupported) => NAME.test(text) && reading.desk.quotes.find(text) !== undefined;
  const faultsOf = (line: string) => unsupported(line, cited, given).filter((fault) => !isKnownName(fault));
  const claims = [
    ...expectedResult.map((line, at) => ({ path: `${path}.expectedResult[${at}]`, found: faultsOf(line) })),
    ...steps.map((line, at) => ({ path: `${path}.steps[${at}]`, found: CHECK_STEP.test(line) ? faultsOf(line) : [] })),
    { path: `${path}.title`, found: faultsOf(item.title).filter(({ kind }) => kind === 'status') },
  ];
  return claims.flatMap(({ path, found }) =>
    found.length > 0 ? claimProblems(path, found, mendFor(found, item, reading)) : [],
  );
}

/** A case at a limit may name the value that it tries, and the values on each side of a cited limit. */
function limitNeighbours({ type, boundary }: WrittenCase, cited: string[]): string[] {
  if (type !== 'Boundary' && !boundary) return [];
  const beside = cited
    .flatMap(findComparisons)
    .flatMap(({ min, max, step, unit }) =>
      [min, max]
        .flatMap((bound) => (bound ? [bound.value - step, bound.value + step] : []))
        .map((value) => `${tidy(value)} ${unit}`),
    );
  return [...beside, ...(boundary ? [`${boundary.value} ${boundary.unit}`] : [])];
}

function mendFor([first]: Unsupported[], { requirementIds }: WrittenCase, reading: Reading): string {
  const passage = first && reading.passage(first.text, requirementIds);
  const seen = passage ? ` (${formatSource(passage.source)} has "${passage.quote.slice(0, 200)}")` : '';
  const own = first?.kind === 'status' ? '' : ', put it in testData if the test itself supplies it';
  return `Correct it, quote the passage that gives it in evidence${seen}${own}, or make the basis inferred.`;
}

function twinProblems(reading: Reading): DraftProblem[] {
  const { kept, written } = reading;
  const entry = (name: string, script: Script & { requirementIds: string[] }, index?: number) => ({
    name,
    script,
    index,
  });
  const all = [
    ...[...kept.values()].map(({ offer }) => entry(offer.ref, offer.written)),
    ...reading
      .staying()
      .filter(({ origin, isEdited }) => !isEdited || !origin)
      .map(({ ref, view }) => entry(ref, view)),
    ...written.map(({ index, item }) => entry(`cases[${index}]`, item, index)),
  ];
  const byScript = duplicates(all, ({ script: { preconditions, steps, testData, expectedResult } }) =>
    [preconditions, steps, testData, expectedResult].flat().join(' '),
  );
  const byTitle = duplicates(all, ({ script }) => script.title);
  const problems = [
    ...byScript.map((twin) => ({
      ...twin,
      fault: 'It is the same test as',
      mend: 'Remove it; one case may name several requirements.',
    })),
    ...byTitle.map((twin) => ({ ...twin, fault: 'It has the title of', mend: 'Say what differs, or remove it.' })),
  ];
  return problems.flatMap(({ index, first, fault, mend }, at) => {
    const own = all[index]?.index;
    if (own === undefined || problems.findIndex((other) => other.index === index) < at) return [];
    return { path: `cases[${own}]`, message: `${fault} ${all[first]?.name}. ${mend}` };
  });
}
