import { groupBy } from '../../../core/group-by.js';
import { overlap } from '../../../language/terms.js';
import { traits } from '../../../store/identity/wording.js';
import { type Piece, sectionName, textSize } from './pieces.js';

const OPENING_PIECES = 4;

/** Returns a function that adds to some pieces the opening and the text most like theirs, up to `room` characters. */
export function contextFinder(pieces: Piece[]): (own: Piece[], room: number) => Piece[] {
  const headings = groupBy(pieces, (piece) => (piece.isHeading ? sectionName(piece) : undefined));
  let described: { piece: Piece; terms: Set<string> }[] | undefined;
  return (own, room) => {
    described ??= pieces.filter(({ isHeading }) => !isHeading).map((piece) => ({ piece, terms: traits(piece.text) }));
    const chosen = new Set(own);
    const wanted = traits([...chosen].map(({ text }) => text).join(' '));
    const related = described
      .map(({ piece, terms }) => ({ piece, score: overlap(terms, wanted) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
    let left = room;
    for (const piece of [...pieces.slice(0, OPENING_PIECES), ...related.map((each) => each.piece)]) {
      const [heading = piece] = headings.get(sectionName(piece)) ?? [];
      const added = [...new Set([heading, piece])].filter((each) => !chosen.has(each));
      const size = added.reduce((total, each) => total + textSize(each), 0);
      if (size > left) continue;
      left -= size;
      for (const each of added) chosen.add(each);
    }
    return pieces.filter((piece) => chosen.has(piece));
  };
}
