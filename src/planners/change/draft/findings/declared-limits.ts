import { without } from '../../trace/identifiers.js';
import type { Finding, Visit } from '../visits.js';
import { excerpt, inferredStep, targetName, useAt } from '../wording.js';

/** `max_length=9`, `{ min: 1 }`, `.max(9)` and `@Max(9)`. */
const DECLARED_LIMIT =
  /(?:(?<![\w-])(max|min)_?(?:length|value)?(?:: ?|=)\{?|(?:(?<!Math|np)\.|@)(max|min)(?:Length)?\()["']?(\d+)(?![\w.%])/gi;

/** A validator's or a field's number, on a line that changes in nothing but numbers. What the library does with it is not known. */
export function changedDeclaredLimits({ site, place }: Visit): Finding[] {
  const shapeOf = (line: string) => line.replace(/\d+/g, '#');
  return site.now.lines.flatMap((line) => {
    const old = site.old.lines.find((one) => shapeOf(one) === shapeOf(line));
    if (old === undefined) return [];
    const limits = without([...line.matchAll(DECLARED_LIMIT)], [...old.matchAll(DECLARED_LIMIT)], ([text]) => text);
    return limits.map(({ 1: option, 2: method, 3: number, index }): Finding => {
      const beyond = Number(number) + (/max/i.test(option ?? method ?? '') ? 1 : -1);
      const step = (size: number, outcome: string) =>
        inferredStep(
          `${useAt([site], place)} so that the value, length or count for ${excerpt(line, index)} is ${size}.`,
          `If that line limits what a user gives, ${outcome}.`,
        );
      const inside = step(Number(number), 'this is allowed');
      const outside = beyond < 0 ? [] : [step(beyond, 'this is refused or brought within the limit')];
      const steps = [inside, ...outside];
      return { title: `A changed number in ${targetName(site)}`, priority: 'P1', steps, sites: [site], place };
    });
  });
}
