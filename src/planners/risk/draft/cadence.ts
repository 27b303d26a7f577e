import { groupsOf } from '../../../core/group-by.js';
import { listed } from '../../../core/text.js';
import type { Approach } from '../../../store/risk-plans/types.js';
import type { Concern } from '../concerns/concern.js';
import { milestoneKey } from '../design/understand.js';
import type { Evidence } from '../evidence.js';
import type { WholeDraft } from '../schema.js';

/** `concerns` are in order of gravity, and an activity runs as often as its gravest risk calls for. */
export function cadenceOf({ design, answers }: Evidence, concerns: Concern[], split: Approach): WholeDraft['cadence'] {
  const { milestone } = answers;
  const isPhase = design.phases.some((phase) => milestoneKey(phase) === milestoneKey(milestone ?? ''));
  const named = milestone && !isPhase ? [milestone] : design.phases;
  const signOff = (names: string[]) => (names.length > 0 ? `sign-off for ${listed(names)}` : 'release');
  const [gates, firstGate, lastGate] = [named, named.slice(0, 1), named.slice(-1)].map(signOff);
  const bySeverity = {
    High: `On the first testable build, after each change in this area, and before ${gates}`,
    Medium: `On the first testable build, and again before ${firstGate}`,
    Low: `Once, before ${firstGate}`,
  };
  const platforms =
    design.platforms.length > 0 ? ` and each platform. The design names ${listed(design.platforms)}` : '';
  const lacks = (type: keyof Approach) => split[type] > 0 && !concerns.some(({ testing }) => testing === type);
  return [
    { activity: 'Smoke test', when: `On each build${platforms}` },
    ...groupsOf(concerns, ({ activity }) => activity).map(([{ activity, severity }]) => ({
      activity,
      when: bySeverity[severity],
    })),
    { activity: 'Golden path regression', when: `Before ${gates}, over every in-scope area` },
    ...(lacks('playtest') ? [{ activity: 'Playtest', when: `One hands-on session before ${lastGate}` }] : []),
    ...(lacks('perfMem')
      ? [{ activity: 'PerfMem capture', when: `One comparison with and without the feature before ${lastGate}` }]
      : []),
  ];
}
