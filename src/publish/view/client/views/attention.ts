// What a reader of the overview must act on.
import { groupBy } from '../../../../core/group-by.js';
import { counted } from '../../../../core/text.js';
import { LEVELS, type Level } from '../../../../store/risk-plans/types.js';
import type { PageItem, PageProblem, PageQuestion, PageRequirement } from '../../data.js';
import { type Child, h, joined, rich } from '../dom.js';
import { casesNamed, data, groupTitle, items, questions, questionsAbout, requirements, risks } from '../model.js';
import { few } from '../parts/few.js';
import { icon } from '../parts/icon.js';
import { itemLink, place } from '../parts/source.js';
import { href, itemHref, requirementHref } from '../route.js';
import { resultOf, runsOf } from '../states.js';

export function attention(): HTMLElement {
  const urgentFirst = items.toSorted((a, b) => (a.priority ?? 'P9').localeCompare(b.priority ?? 'P9'));
  const byResult = groupBy(urgentFirst, resultOf);
  const hasRun = items.length > (byResult.get('not-run')?.length ?? 0);
  const blocking = [...(byResult.get('blocked') ?? []), ...questions.filter((each) => each.blocking)];
  const blockingEntry = (each: PageItem | PageQuestion) => ('kind' in each ? itemEntry(each) : questionEntry(each));
  const gaps = requirements.filter((each) => each.counted && each.caseIds.length === 0);
  return h(
    'div',
    'cards',
    hasRun && card([icon('fail'), 'Failing'], byResult.get('fail') ?? [], itemEntry, 'Nothing that has run fails.'),
    card([icon('blocked'), 'Held up'], blocking, blockingEntry, 'No question or finding holds up a test.'),
    requirements.length > 0 &&
      card([icon('no-case'), 'Not covered'], gaps, gapEntry, 'Every requirement found has a case.'),
  );
}

/** The gravest first. */
export function topRisks(): Child {
  const rank = (level?: Level) => (level ? LEVELS.indexOf(level) : -1);
  const gravest = risks.toSorted(
    (a, b) => rank(b.severity) - rank(a.severity) || rank(b.likelihood) - rank(a.likelihood),
  );
  return card('Risks', gravest, ({ title, plan, likelihood, severity }) => {
    const detail = [rich(plan), severity && `${severity} severity`, likelihood && `${likelihood} likelihood`];
    return entry(href('risks'), rich(title), detail);
  });
}

/** What else `check` would report. Cases that share a cause are one entry. */
export function problems(): Child {
  return card('To review', [...groupBy(data.problems, ({ kind, message }) => `${kind} ${message}`).values()], cause);
}

/** One that has no entries and no words for that is left out. */
function card<Entry>(title: Child, entries: Entry[], render: (entry: Entry) => Child, none?: string): Child {
  const heading = h('h2', 'inline', title, ' ', h('span', 'count', entries.length));
  if (entries.length > 0) return h('section', 'stack card', heading, few(entries, render));
  return none && h('section', 'stack card clear', heading, h('p', 'quiet', none));
}

function entry(target: string, title: Child, detail: Child[]): Child {
  return [h('a', { class: 'clamp', href: target }, title), h('p', 'clamp note', joined(detail, ' · '))];
}

/** A plan is named only where there are several. */
function owner(group: string, kind: PageItem['kind'] = 'case'): Child {
  return (kind === 'scenario' || data.features.length > 1) && rich(groupTitle({ kind, group }));
}

function itemEntry(item: PageItem): Child {
  const why = runsOf(item).find(({ outcome }) => outcome === resultOf(item))?.message;
  const detail = [owner(item.group, item.kind), item.label, item.priority, why?.split('\n', 1)[0]];
  return entry(itemHref(item), rich(item.title), detail);
}

function questionEntry({ feature, label, text, requirementIds, blocks }: PageQuestion): Child {
  const held = blocks.length > 0 && `holds up ${counted(blocks.length, 'case')}`;
  const detail = [owner(feature), label, requirementIds.join(', '), held];
  return entry(href('questions', { feature, id: label }), rich(text), detail);
}

function gapEntry(requirement: PageRequirement): Child {
  const { feature, id, wording, section } = requirement;
  const question = questionsAbout(requirement).find(({ blocking }) => blocking);
  const why = question ? `waits for ${question.label}` : rich(section);
  return entry(requirementHref(feature, id), wording, [owner(feature), id, why]);
}

function cause(sharing: PageProblem[]): Child {
  const { kind, message, source } = sharing[0] ?? {};
  const links = casesNamed(sharing.flatMap(({ caseId }) => caseId ?? [])).map((item) => itemLink(item));
  const places = joined([...links, source && place(source)], ' ');
  return [h('p', {}, h('span', 'badge warn', kind), ' ', message), h('p', 'note', places)];
}
