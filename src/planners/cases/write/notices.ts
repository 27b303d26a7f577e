// What a run left alone, and why.
import { counted } from '../../../core/text.js';
import { workspacePath } from '../../../core/workspace.js';
import { isUntouched } from '../../../store/state/case-text.js';
import { idRanges } from '../report/id-ranges.js';
import type { RevisedCase, Revision } from './revise.js';

export function planNotices({ gathered, draft, live, ledger, scan }: Revision): string[] {
  const { feature, workspace, passedOver } = gathered;
  const isWithheld = ({ verdict, entry, file }: RevisedCase) => verdict && file && !isUntouched(entry, file.text);
  const idsWhere = (test: (each: RevisedCase) => unknown) => idRanges(live.filter(test).map(({ view }) => view));
  const dropped = idsWhere((each) => each.verdict === 'drop' && each.file && !isWithheld(each));
  const edited = idsWhere(({ sparedAs }) => sparedAs === 'edited');
  const named = idsWhere(({ sparedAs }) => sparedAs === 'named');
  const unplanned = passedOver.length > 0 ? counted(passedOver.length, 'more statement') : '';
  const unread = feature.ledger?.documents.filter((file) => !ledger.documents.includes(file)) ?? [];
  return [
    ...live
      .filter((each) => draft.decisions && isWithheld(each))
      .map(({ view, verdict }) => `${view.id} was edited or begun by a person, so the draft did not ${verdict} it.`),
    dropped && `A draft or a dismissal dropped ${dropped}. Nothing is deleted until you add --update.`,
    edited && `Not redrafted, since a person edited, accepted or began them: ${edited}.`,
    named && `Not replaced, since a test or a result names them: ${named}.`,
    unplanned &&
      `This version reads ${unplanned} as requirements than the plan holds, and lists them as candidates. Add --redraft to plan them.`,
    ...unread.map((file) => `The last plan of ${feature.name} also read ${file}; this one does not.`),
    ...scan.malformed.map(({ path, reason }) => `${workspacePath(workspace, path)} is left as it is: ${reason}.`),
  ].filter(Boolean);
}
