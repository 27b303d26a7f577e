import { anyOf, containing } from '../../../evidence/requirements/vocabulary/patterns.js';
import type { FeatureType } from '../questions.js';

/** Words by which a design shows its type. The type whose words it uses most, and most variously, wins. */
export const TYPE_SIGNS: Record<FeatureType, string> = {
  seasonal:
    'player gameplay game round loot quest season spawn antagonist npc sprite multiplayer matchmaking enemy weapon mob crew roleplay combat damage respawn ghost lobby',
  infrastructure:
    'api server cluster protocol database registry node compiler runtime endpoint http deployment cache schema daemon latency config library syntax kernel packet backend migration module interface request command function code',
  ux: 'button click screen dialog page keyboard menu tab layout form ui ux focus accessibility icon tap modal mockup scroll checkbox window view display',
  content:
    'asset texture translation localisation localization artwork audio article copywriting subtitle catalogue editorial illustration wording banner',
};

export const PLATFORMS = new RegExp(
  `\\b${anyOf('Windows(?! Terminal), macOS, Mac OS X, Linux, iOS, iPadOS, Android, Chrome, Firefox, Safari, Internet Explorer, Xbox, PlayStation, Nintendo Switch, WebAssembly, FreeBSD')}\\b`,
  'g',
);

const NUMBER = '(?:\\d+(?:\\.\\d+)*|one|two|three|four|five)';

/** A named point of a schedule, in any plan's words. */
export const MILESTONE = new RegExp(
  `\\b(?:${anyOf(
    `alpha, beta, general availability, release candidate, mvp, hard ?lock, soft ?lock, pencils down, (?:code|feature|content) (?:freeze|complete|lock), go-live, soft launch, early access,
    (?:phase|milestone|season|sprint|stage|release|version|iteration) ${NUMBER}, v\\d+(?:\\.\\d+)*, q[1-4](?: \\d{4})?, \\d{4}-\\d\\d-\\d\\d,
    (?:january|february|march|april|june|july|august|september|october|november|december)(?: \\d{1,4})?`,
  )}|ga|rc\\d?|m\\d)\\b`,
  'gi',
);

export const SCHEDULE_COLUMN = containing('milestones?, phases?, stages?, gates?, releases?');

/** A figure for speed or resources, in a unit that is measured and never typed in. */
export const BUDGET = containing(
  `(?:within|under|below|less than) [\\d.]+ ?(?:ms|milliseconds), \\d+ ?(?:fps|qps|rps|tps), (?:install|download|bundle|binary|build|memory|patch) (?:size|budget|footprint) (?:\\S+ ){0,6}[\\d.]+ ?[kmg]i?b, [\\d.]+ ?[kmg]i?b (?:\\S+ ){0,3}(?:install|download|bundle|memory|ram)`,
);
