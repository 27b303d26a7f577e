import type { Priority } from '../../../../core/priority.js';
import { capitalise, oneLine } from '../../../../core/text.js';
import { isEnglish } from '../../../../language/english.js';
import type { Document, FeatureStep, ScenarioRun } from '../../../documents/types.js';
import type { Draft } from '../../draft.js';
import { isId } from '../../markers.js';
import { priorityOf, type Scale } from '../../priorities.js';

const PRIORITY_PREFIX = /^(?:priority|prio|severity)[-_:=.(]?/i;
const TOP_LEVEL = /^(?:(?:priority|prio)[-_:=.(]?p?|p)0/i;
const ID_PREFIX = /^(?:id|req|requirement)[:=]/i;

/** A scenario is a requirement. An outline is one too, with one under it for each example row. */
export function readFeatures(documents: Document[], idsElsewhere: ReadonlySet<string | undefined>): Draft[] {
  const scenarios = documents.flatMap(({ feature }) =>
    (feature?.scenarios ?? []).map((each) => ({ ...each, language: feature?.language })),
  );
  const scale = scenarios.some(({ runs }) => runs.some(({ tags }) => tags.some((tag) => TOP_LEVEL.test(tag)))) ? 0 : 1;
  const uses = new Map<string, number>();
  for (const id of scenarios.flatMap(({ tags }) => idsIn(tags))) uses.set(id, (uses.get(id) ?? 0) + 1);
  return scenarios.flatMap(({ quote, source, name, section, tags, runs, language }) => {
    const [first] = runs;
    if (!first?.steps.length) return [];
    // An id that several scenarios carry names the requirement that they prove, and none of them.
    const authorId = idsIn(tags).find((id) => uses.get(id) === 1 && !idsElsewhere.has(id));
    const english = Boolean(language?.startsWith('en')) && isEnglish(first.steps.map(({ text }) => text).join(' '));
    const stated = (run: ScenarioRun): Draft => {
      const steps = (role: FeatureStep['role']): string[] =>
        run.steps.filter((step) => step.role === role).map(({ text }) => text);
      return {
        quote: run.example?.quote ?? quote,
        source: run.example?.source ?? source,
        text: runText(run),
        name: run.name || undefined,
        section,
        kind: 'acceptance',
        english,
        alsoAt: [],
        refines: idsIn(run.tags).filter((id) => id !== authorId),
        priority: priorityOfTags(run.tags, scale),
        scenario: { given: steps('given'), when: steps('when'), outcomes: steps('outcome') },
        run,
      };
    };
    if (!first.example) return [{ ...stated(first), authorId }];
    const outline: Draft = {
      ...stated(first),
      authorId,
      quote,
      source,
      text: name || quote,
      name: name || undefined,
      scenario: undefined,
      run: undefined,
      priority: priorityOfTags(tags, scale),
    };
    return [outline, ...runs.map((run) => ({ ...stated(run), parent: outline, under: outline }))];
  });
}

function runText({ steps }: ScenarioRun): string {
  const words = steps.map(({ role, text, table = [], docString = '' }, index) => {
    const keyword = role === steps[index - 1]?.role ? 'and' : role.replace('outcome', 'then');
    return [capitalise(keyword), text, ...table.map((row) => `| ${row.join(' | ')} |`), docString].join(' ');
  });
  return oneLine(words.join(' '));
}

function idsIn(tags: string[]): string[] {
  return tags.flatMap((tag) =>
    ID_PREFIX.test(tag) ? tag.replace(ID_PREFIX, '') : isId(tag) && !PRIORITY_PREFIX.test(tag) ? tag : [],
  );
}

/** The innermost tag wins. A bare number or letter is too often something else. */
function priorityOfTags(tags: string[], scale: Scale): Priority | undefined {
  const given = tags
    .filter((tag) => PRIORITY_PREFIX.test(tag) || /^p\d$|^\p{L}{2}[\p{L}_-]*$/iu.test(tag))
    .map((tag) => priorityOf(tag.replace(PRIORITY_PREFIX, '').replace(/\)$|[-_]priority$/i, ''), scale));
  return given.findLast(Boolean) ?? (tags.some((tag) => /^smoke$/i.test(tag)) ? 'P0' : undefined);
}
