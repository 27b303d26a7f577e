import { capitalise, counted } from '../../../../core/text.js';
import type { PageRequirement } from '../../data.js';
import { type Child, h, rich, warning } from '../dom.js';
import { casesNamed, questionsAbout } from '../model.js';
import { icon } from '../parts/icon.js';
import { itemRow } from '../parts/item-row.js';
import { legend } from '../parts/meter.js';
import { place, quotation } from '../parts/source.js';
import { resultOf, STATE_NAMES, stateOf } from '../states.js';

/** What stands beside the spec: one requirement with its questions and cases. */
export function requirementPanel(requirement: PageRequirement): Child {
  const { id, wording, source, gap, caseIds } = requirement;
  const state = stateOf(requirement);
  const cases = casesNamed(caseIds);
  const opened = cases.find((item) => resultOf(item) === state) ?? cases[0];
  const questions = questionsAbout(requirement);
  const why = gap ?? 'The plan is older than this requirement. Run `proofplan plan` again.';
  const rows = cases.map((item) => itemRow(item, { open: item === opened, beside: id }));
  return [
    h('h2', {}, id, ' ', h('span', `inline verdict ${state}`, icon(state), capitalise(STATE_NAMES[state]))),
    quotation(wording, place(source)),
    questions.map(({ label, text }) => warning(h('b', {}, `${label}. `), rich(text))),
    cases.length > 0
      ? h('p', 'row', h('b', {}, counted(cases.length, 'case')), ' ', legend(cases.map(resultOf)))
      : !questions.some(({ text }) => why.includes(text)) && h('p', {}, rich(why)),
    h('div', 'rows', rows),
  ];
}
