import { containing, exactly } from '../../../evidence/requirements/vocabulary/patterns.js';

/** What a section of a design document is for. `aside` is whatever is not this design: history, rivals, paperwork. */
export type Part =
  | 'design'
  | 'summary'
  | 'motivation'
  | 'risks'
  | 'remedies'
  | 'consequences'
  | 'open'
  | 'non-goals'
  | 'future'
  | 'tests'
  | 'milestones'
  | 'criteria'
  | 'references'
  | 'aside';

/**
 * The parts that a risk plan tells apart, where a search for requirements does not. The first match wins.
 * A `closed` part takes in all its subsections, whatever their titles. A title with `under` has
 * its meaning only there: "Limitations" in the background are those of what is being replaced.
 */
export const PARTS: { part: Part; title: RegExp; closed?: true; under?: Part[] }[] = [
  {
    part: 'references',
    closed: true,
    title: exactly(
      '(?:normative |informative )?references, (?:useful |related |additional |external )?(?:links|resources), see also, related (?:documents?|issues)',
    ),
  },
  {
    part: 'summary',
    title: exactly('(?:goals|(?:in )?scope)(?: and | ?[&/,] ?| vs\\.? )(?:non[- ]?goals|out[- ]of[- ]scope)'),
  },
  {
    part: 'non-goals',
    closed: true,
    title: containing(
      `non[- ]?goals?, non[- ]requirements?, anti[- ]goals?, out[- ]of[- ]scope, not in scope, outside (?:the )?scope, won't (?:have|do), not (?:doing|building|included), ^exclusions?$,
      nicht-ziele, hors (?:périmètre|champ), fuera de alcance, 非目标, 范围之?外, スコープ外`,
    ),
  },
  {
    part: 'future',
    closed: true,
    title: containing(
      '^future$, future (?!proof)\\w+, ^optional(?=:), ^later$, wish ?list, nice[- ]to[- ]haves?, stretch goals?, ^deferred, post-mvp, follow[- ]ups?$, (?:possible|potential) (?:extensions|improvements|expansions|additions)',
    ),
  },
  {
    part: 'remedies',
    title: exactly(
      'mitigations?(?: strateg(?:y|ies))?, remed(?:y|ies), workarounds?, pros, positives?(?: consequences| outcomes)?, benefits, advantages, good, neutral',
    ),
  },
  {
    part: 'risks',
    title: exactly(
      '(?:\\w+ ){0,2}risks(?:(?: and| &| ?/|,)\\s?.*)?, risk(?: assessment| analysis| register| management| mitigations?)?(?: (?:and|&) .*)?, .* (?:and|&|/) (?:\\w+ )?risks, drawbacks?, downsides?',
    ),
  },
  {
    part: 'risks',
    under: ['design', 'summary', 'risks', 'consequences'],
    title: exactly('(?:potential|known|possible) (?:issues|problems|limitations|pitfalls), limitations'),
  },
  {
    part: 'risks',
    under: ['consequences'],
    title: exactly('cons, bad, disadvantages, negatives?(?: consequences| outcomes)?'),
  },
  { part: 'consequences', title: containing('consequences, ^outcomes$, trade-?offs?, caveats, implications') },
  {
    part: 'tests',
    title: exactly('test(?:ing)?(?: plan| strategy| approach)?, (?:unit|integration|e2e|end-to-end) tests?, tests'),
  },
  {
    part: 'criteria',
    title: exactly(
      'success (?:criteria|metrics), measurable outcomes, (?:release|launch|exit) criteria, definition of done',
    ),
  },
  {
    part: 'milestones',
    title: exactly(
      'graduation criteria, (?:project |release )?(?:milestones?|timeline|schedule|phases|roadmap), (?:rollout|release|launch|delivery) (?:plan|phases), roll-?out',
    ),
  },
  { part: 'design', title: exactly('(?:\\w+ (?:and |& )?)?dependencies(?: (?:and|&) \\w+)?, prerequisites') },
  {
    part: 'summary',
    title: exactly(
      '(?:executive )?summary, abstract, introduction, intro, (?:product |project |system |feature )?(?:overview|purpose|vision), tl;?dr, (?:business |product |project |design )?(?:goals?|objectives?)',
    ),
  },
];

export const NO_ANSWER = exactly(
  '(?:n/?a|none|nothing|no|tbd|tba|todo|not applicable|none (?:known|identified|so far|yet|at this time))[.!]?',
);
