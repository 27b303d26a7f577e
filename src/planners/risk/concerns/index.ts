import { fold } from '../../../core/fold.js';
import { groupsOf } from '../../../core/group-by.js';
import type { Subject } from '../../../topics/index.js';
import type { Remark } from '../design/remarks.js';
import type { Evidence } from '../evidence.js';
import { authorsConcern } from './authors.js';
import { codeConcerns } from './code.js';
import { type Concern, exposure, inTitle, said } from './concern.js';
import { CONSTRAINT, UNASSESSED } from './kinds.js';
import { topicConcern, topicsOf } from './topics.js';

/** Topics fill the plan up to this many risks, and always get `FEWEST_TOPICS` places. */
const USUAL_RISKS = 8;
const FEWEST_TOPICS = 4;
/** A topic with this share is worth a question. The grave ones fill a plan up to `FEWEST_RISKS`, and any other an empty one. */
const WORTH_ASKING = 0.5;
const FEWEST_RISKS = 2;

/** The risks of the plan, gravest first, and the topics that the design names and that got none. */
export function findConcerns(evidence: Evidence): { concerns: Concern[]; mentioned: Subject<Remark>[] } {
  const { design, answers, code, workspace } = evidence;
  const listed = design.warnings.filter(({ isRisk }) => isRisk).map(authorsConcern);
  const known = groupsOf(listed, ({ title }) => fold(title)).map(([first]) => first);
  const named = topicsOf(design.remarks, workspace).filter(({ share }) => share >= WORTH_ASKING);
  const subjects = named
    .filter(({ share }) => share >= 1)
    .slice(0, Math.max(FEWEST_TOPICS, USUAL_RISKS - known.length));
  const grave = named.filter(({ share, topic }) => share < 1 && topic.priority < 'P2');
  const fillers = known.length + subjects.length + grave.length > 0 ? grave : named.slice(0, 1);
  const kept = [...subjects, ...fillers.slice(0, Math.max(0, FEWEST_RISKS - known.length - subjects.length))];
  const found = [
    ...(answers.constraints ?? []).map(constrained),
    ...known,
    ...kept.map(topicConcern),
    ...codeConcerns(code),
  ];
  return {
    concerns: found.length > 0 ? found.sort((a, b) => exposure(b) - exposure(a)) : [unassessed(evidence)],
    mentioned: named.filter((subject) => !kept.includes(subject)),
  };
}

function constrained(text: string): Concern {
  return {
    ...CONSTRAINT,
    title: `Known constraint: ${inTitle(text)}`,
    cause: `The team reports this constraint: ${said(text)}`,
    quotes: [],
    notes: ['It comes from the team rather than the design, and is rated likely because it is already known.'],
    items: [{ text: `Whatever this affects: “${text}”`, quote: null }],
    constraint: text,
  };
}

/** A plan needs a risk, and this is the only one that is known. */
function unassessed({ design, title }: Evidence): Concern {
  const quote = design.purpose ?? design.remarks[0]?.text ?? design.documents[0]?.blocks[0]?.text.split('\n')[0] ?? '';
  return {
    ...UNASSESSED,
    title: 'No risk could be read from the design',
    cause: 'No list of risks was found in the design, and it dwells on no known topic.',
    quotes: [quote],
    notes: [],
    items: [{ text: `The main flow of “${title}”`, quote: null }],
  };
}
