import { escapeText } from '../../../core/markdown.js';
import type { Source } from '../../../core/source.js';
import { addressOf, href, linkTo } from '../../../store/markup.js';
import { References } from '../../../store/references.js';
import type { Gathered } from '../../../store/state/gathered.js';
import type { PlannedCase } from '../../../store/state/view.js';
import { shortId } from './id-ranges.js';

/** An id that needs no escape, and that no line's number or case's id can equal. */
const PLAIN_ID = /^(?!\d+$|TC-\d)[a-z\d]+(?:[._-][a-z\d]+)*$/i;

/** The links of one plan. They are references, which keep its rows readable in an editor and a diff. */
export class PlanLinks extends References {
  constructor(readonly gathered: Gathered) {
    const { workspace, feature, evidence } = gathered;
    super(
      { workspace, folder: feature.folder },
      evidence.documents.length === 1 ? evidence.documents[0]?.file : undefined,
    );
  }

  case(testCase: PlannedCase): string {
    const id = shortId(testCase);
    return (testCase.file && this.named(id, href(testCase.file, this.base))) || id;
  }

  /** An id, linked to where its words stand. */
  requirement(id: string): string {
    const source = this.gathered.byId.get(id)?.requirement.source;
    if (!source) return escapeText(id);
    const link = PLAIN_ID.test(id) && this.named(id, addressOf(source, this.base));
    return link || `${escapeText(id)} (${this.cite([source])})`;
  }

  /** A link that names its file. */
  inline(source: Source): string {
    return linkTo(source, this.base);
  }
}
