import { joinComments, type WrittenMove } from '@scorebook/series';
import { squaresOf } from './lexicon';

/** The opponent has no piece where a capture has just ended, so a capture from there is the same move going on. */
function continues(first: WrittenMove, second: WrittenMove): boolean {
  const isCapture = ({ text, isSetUp }: WrittenMove): boolean => !isSetUp && /[x:]/.test(text);
  return isCapture(first) && isCapture(second) && squaresOf(first.text).at(-1) === squaresOf(second.text)[0];
}

const LONGEST_JOINED = 200;

/** Joins the jumps of a multiple capture that a file has as moves of their own. */
export function joinSplitJumps(line: readonly WrittenMove[]): WrittenMove[] {
  const moves: WrittenMove[] = [];
  for (const move of line) {
    if (move.variations) move.variations = move.variations.map(joinSplitJumps);
    const last = moves.at(-1);
    if (!last || move.variations || last.text.length > LONGEST_JOINED || !continues(last, move)) {
      moves.push(move);
      continue;
    }
    last.text = [last.text, ...squaresOf(move.text).slice(1)].join('x');
    last.endsFile = move.endsFile;
    if (move.comment) last.comment = joinComments(last.comment, move.comment);
    if (move.glyphs) last.glyphs = (last.glyphs ?? []).concat(move.glyphs);
  }
  return moves;
}
