import type { Priority } from '../../core/priority.js';
import type { Passage, Source } from '../../core/source.js';
import type { ScenarioRun } from '../documents/types.js';
import type { Excerpt } from './excerpt.js';
import type { Grant, Transition } from './notations.js';

export type RequirementKind =
  'acceptance' | 'interface' | 'security' | 'error-handling' | 'edge-case' | 'non-functional';

/** One testable statement. */
export interface Requirement {
  /** The author's id, else `R-001` and so on. Unique within a feature. */
  id: string;
  /** `position` is an id that moves when a line is inserted, such as criterion 2.3 of a numbered list. */
  idOrigin: 'author' | 'position' | 'generated';
  /** The author's words, without markup. */
  quote: string;
  /** The statement to parse: the quote with code spans in backticks, less any id, label or priority marker. */
  text: string;
  source: Source;
  /** Its words in their blocks, also where another file repeats them. Only the readers of prose and tables give them. */
  excerpts?: Excerpt[];
  /** Other places that say the same. */
  alsoAt: Source[];
  /** The story, requirement or list lead-in that this one details. */
  parentId?: string;
  /** Ids that the author says this one validates, implements or refines. */
  refines: string[];
  /** The headings above it, outermost first. */
  section: string[];
  /** The author's short name for it: a scenario's title, a bold label, a name column. */
  name?: string;
  kind: RequirementKind;
  /** The author's own priority, also when it is inherited from a story or a section. */
  priority?: Priority;
  /** The language of the words themselves, whatever keywords surround them. */
  english: boolean;
  /** The parts, where the author wrote Given/When/Then, a use case or a condition with its answer. No keywords. */
  scenario?: Scenario;
  /** The list that completes the statement, where its entries are fragments rather than statements. */
  items?: string[];
  /** For a list entry that may not be a whole statement without them: the words that introduce the list. */
  leadIn?: string;
  /** The bold lines, paragraphs and list entries that it stands under, outermost first. */
  above?: string[];
  /** The last few sentences before it in the same paragraph or list item, which pronouns and "otherwise" point back to. */
  previous?: string;
  /** The example that the author gives right after it. */
  example?: string;
  /** For a leaf of an If/Else list: the conditions that lead to it, outermost first. */
  branches?: Branch[];
  /** For a table row: its cells by column heading. */
  row?: Record<string, string>;
  /** For a scenario of a Gherkin file: its steps, with their data. */
  run?: ScenarioRun;
  /** What a line of a state diagram states, or a row of a table of transitions or permissions. */
  transitions?: Transition[];
  grants?: Grant[];
}

/** The passage is the line that states the condition. It does not hold on the way to a later Else. */
export interface Branch extends Passage {
  clause: string;
  holds: boolean;
}

export interface Scenario {
  given: string[];
  when: string[];
  /** The Then steps. An object with a `then` key would pass for a promise. */
  outcomes: string[];
  /** Only an arrow parts it, so that its When may be no step at all. */
  isSketch?: boolean;
}

type QuestionKind = 'vague' | 'missing-value' | 'placeholder' | 'open-question' | 'contradiction' | 'incomplete';

/** Something that only the author can settle. */
export interface Question {
  text: string;
  source: Source;
  kind: QuestionKind;
  /** What a drafter's cases take for the answer meanwhile. */
  assumption?: string;
  /** The words that raise it. */
  quote: string;
  /** The other side of a contradiction. */
  conflictsWith?: Passage;
  requirementIds: string[];
  /** True when a test of those requirements can neither pass nor fail until it is answered. */
  blocking: boolean;
}

/** A test that a completion report says exists. It is a claim, and never counts as coverage. */
export interface ClaimedTest extends Passage {
  requirementIds: string[];
}

export interface Extraction {
  requirements: Requirement[];
  /** Sentences that may be requirements. They are listed, but not counted, and get no case. */
  candidates: Passage[];
  questions: Question[];
  claimedTests: ClaimedTest[];
  /** For the user: what was not read, or where a model will do better. */
  notices: string[];
}
