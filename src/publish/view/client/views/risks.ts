import { groupBy } from '../../../../core/group-by.js';
import { formatSource } from '../../../../core/source.js';
import { plain } from '../../../../core/text.js';
import { LEVELS, type Level } from '../../../../store/risk-plans/types.js';
import type { PageRiskPlan } from '../../data.js';
import { button, h, joined, rich, table } from '../dom.js';
import { data } from '../model.js';
import { place } from '../parts/source.js';
import type { View } from './view.js';

type Risk = PageRiskPlan['risks'][number];

export function risksView(): View {
  const plans = data.riskPlans.filter(({ risks }) => risks.length > 0);
  return { element: h('div', 'stack page', h('h1', {}, 'Risks'), plans.map(riskPlan)) };
}

function riskPlan({ title, file, risks }: PageRiskPlan): HTMLElement {
  const cards = risks.map(card);
  const dot = (risk: Risk, index: number) => {
    const name = `Risk ${index + 1}: ${plain(risk.title)}`;
    return button({ class: 'dot', title: name, 'aria-label': name }, () => cards[index]?.focus(), index + 1);
  };
  const cell = (likelihood: Level, severity: Level) => {
    const dots = risks.map((risk, at) => risk.likelihood === likelihood && risk.severity === severity && dot(risk, at));
    return h('td', `heat-${LEVELS.indexOf(likelihood) + LEVELS.indexOf(severity)}`, dots);
  };
  const row = (likelihood: Level) => [
    h('th', { scope: 'row' }, likelihood),
    LEVELS.map((each) => cell(likelihood, each)),
  ];
  const matrix = table('matrix note', ['', ...LEVELS], LEVELS.toReversed().map(row));
  matrix.prepend(h('caption', {}, 'Likelihood by row, severity by column'));
  return h(
    'section',
    'stack',
    h('h2', {}, rich(title)),
    place({ file }),
    h('div', 'risks', matrix, h('div', 'stack', cards)),
  );
}

function card(risk: Risk, index: number): HTMLElement {
  const { title, statement, isInferred, mitigation, likelihood, severity, sources } = risk;
  const rating = (name: string, level?: Level) =>
    h('span', level === 'High' ? 'badge warn' : 'badge', `${name}: ${level ?? 'not rated'}`);
  const ratings = h('span', 'badges', rating('Likelihood', likelihood), rating('Severity', severity));
  const byFile = groupBy(sources, (source) => (source.line ? source.file : formatSource(source)));
  const places = [...byFile].map(([file, own]) => {
    const lines = [...new Set(own.flatMap(({ line }) => line ?? []))];
    return place({ file: lines.length > 0 ? `${file}:${lines.join(', ')}` : file });
  });
  return h(
    'article',
    { class: 'stack card', tabindex: -1 },
    h('h3', {}, `${index + 1}. `, rich(title)),
    h('p', {}, rich(statement), isInferred && h('em', {}, ' (consequences inferred)')),
    mitigation !== '' && h('p', {}, h('strong', {}, 'Mitigation: '), rich(mitigation)),
    h('p', 'row note', ratings, h('span', {}, joined(places, '; '))),
  );
}
