import type { Priority } from '../../../../core/priority.js';
import type { Declared, Site, Target, Trace } from '../../trace/types.js';

/** One step, without the place where it is taken. */
export type Trial = {
  outcome: string;
  /** The code does not say so; a tester would assume it. */
  inferred?: boolean;
  before?: string;
} & (
  | /** Follows "Send `POST /cart`", with its own leading space or comma. */ { given: string }
  | /** A whole action, for a step that has a place of its own. */ { action: string }
);

/** Something that the old and the new code show to be different, and how to see it. */
export interface Finding {
  /** Names the difference. */
  title: string;
  priority: Priority;
  /** The difference, old against new. */
  why?: string;
  trials: Trial[];
  /** The pieces of code that the steps account for. A changed line that has none of them still needs a comparison. */
  explains: string[];
  /** The code that the steps run, where that is not the site. */
  target?: Target;
  /** The entry point that is new or gone, which names a scenario better than what lies behind it. */
  entry?: Declared;
}

export type Rule = (site: Site, trace: Trace) => Finding[];
