import type { Context, Topic } from './draft.js';
import { wordsOf } from './excerpt.js';
import { idField } from './fields.js';
import { isStory, looksLikeClause } from './forms.js';
import { namesRequirement } from './markers.js';
import { endsInColon, isBoldTitle, type Part } from './outline.js';
import { priorityOfTitle, takePriority } from './priorities.js';
import { scenarioName } from './readers/scenarios.js';
import { bareTitle, zoneUnder } from './sections.js';
import { CRITERIA, REMEDY, SCENARIO_TITLE } from './vocabulary/headings.js';
import { KIND_BY_TITLE } from './vocabulary/kinds.js';
import { MAIN_FLOW, OTHER_FLOW } from './vocabulary/use-cases.js';

const NAMES_ONE = /^(?<noun>requirement|user story|story)\s?[:：]\s*/i;
const NUMBERS_A_RULE = /^(?:business )?rule \d/i;
const MOST_TITLE_WORDS = 8;

/** Whether a part only names what stands under it. */
export function isTitle(part: Part): boolean {
  if (part.kind === 'heading') return true;
  if (part.label && !part.body.text) return true;
  if (part.children.length === 0) return isBoldTitle(part);
  const { text } = part.labelled;
  if (isBoldTitle(part) || (SCENARIO_TITLE.test(text) && text.length < 160)) return true;
  const short = wordsOf(text).length <= MOST_TITLE_WORDS && !/[.。]$/.test(text);
  return (
    short &&
    !/^(?:if|else|otherwise|unless|when|while|once|after|before|on|for)\b/i.test(text) &&
    !looksLikeClause(text) &&
    !(part.label && endsInColon(part))
  );
}

function topicOf(part: Part, { reading, topic }: Context): Topic {
  const noun = NAMES_ONE.exec(part.labelled.text);
  const name =
    takePriority(part.labelled.text.slice(noun?.[0].length), reading.scale).text.replace(/[:：]$/, '') || undefined;
  const opensTopic = part.kind === 'heading' && !topic.id && !MAIN_FLOW.test(bareTitle(part.line.text));
  const id = part.id ?? idField(part.children);
  if (!id && !noun && !NUMBERS_A_RULE.test(part.labelled.text))
    return opensTopic ? { name: name?.replace(/^[\d.]+ /, '') } : topic;
  const namesStory = /^US/.test(id ?? '') || /story/i.test(noun?.groups?.noun ?? '');
  // "Requirement 2" has the id 2.
  const declared = !id || namesRequirement(id) || (/^\d/.test(id) && !/^\W*\d/.test(part.line.text));
  return { id, name, awaits: namesStory ? 'story' : 'requirement', declared };
}

/** What the parts under a title, or after a label, inherit. */
export function contextUnder(title: string, outer: Context): Context {
  const bare = bareTitle(title);
  const remedies = outer.reading.role === 'security-review' && REMEDY.test(bare) && outer.zone !== 'excluded';
  const kind =
    outer.reading.role === 'security-review' ? 'security' : KIND_BY_TITLE.find(([, words]) => words.test(bare))?.[0];
  return {
    ...outer,
    zone: remedies || (OTHER_FLOW.test(bare) && outer.zone === 'body') ? 'normative' : zoneUnder(outer.zone, title),
    kind: kind ?? outer.kind,
    priority: priorityOfTitle(title, outer.reading.scale) ?? outer.priority,
    criteria: outer.criteria || CRITERIA.test(bare),
  };
}

/** Criteria belong to the story just before them, also where it stands under a title of its own. */
function withStory({ topic, parent, reading }: Context): Topic {
  const [before, last] = [reading.drafts.at(-2), reading.drafts.at(-1)];
  // After a list of stories, criteria are those of them all.
  const alone = last && isStory(last.text) && !(before && isStory(before.text));
  return alone && !parent && (!topic.lead || isStory(topic.lead.text)) ? { ...topic, lead: last } : topic;
}

export function enterTitle(part: Part, outer: Context): Context {
  const title = part.id ? part.labelled.text : part.line.text || (part.label ?? '');
  const context = {
    ...contextUnder(part.label && !part.body.text ? part.label : title, outer),
    leadIn: undefined,
    name: undefined,
    leadInBinds: undefined,
  };
  if (CRITERIA.test(bareTitle(title))) return { ...context, topic: withStory(outer) };
  if (SCENARIO_TITLE.test(part.labelled.text) && !/^\w+s\b/.test(part.labelled.text)) {
    return {
      ...context,
      kind: outer.kind,
      name: scenarioName(part.labelled.text),
      parent: outer.parent ?? outer.topic.lead,
    };
  }
  const topic = topicOf(part, outer);
  const name = part.kind === 'item' ? title.replace(/[:：]$/, '') : undefined;
  if (topic === outer.topic) return { ...context, name, leadIn: name };
  // An entry called "FR-4: History" is about the product, whatever a section of that name would be.
  const zone = topic.declared && outer.zone !== 'motivation' && !/[([]/.test(title) ? 'normative' : context.zone;
  // Likewise "Property 3: Error messages" is of the kind that its statement shows.
  return {
    ...context,
    kind: topic.awaits ? outer.kind : context.kind,
    zone,
    topic,
    parent: undefined,
    criteria: false,
  };
}
