/** What programs and arbiters write beside a result, in English, German, French, Dutch and Hungarian. */
const WORD = String.raw`[Ff]\.?[Ff]\.?|[Ff]orfeit(?:ed)?|[Ff]orfait|[Dd]ef(?:ault|\.)?|[Ww][/.]?[Oo]\.?|[Ww]alkover|[Kk]ampflos|kl\.?|[Rr]egl(?:ementair|\.)?|j\. ?n\.`;

/** A pattern for the mark in `1-0 ff`, `1-0 (def)` or `1-0F`. */
export const FORFEIT_MARK = String.raw`(?: {0,2}(?:\((?:${WORD})\)|\{(?:${WORD})\}|(?:${WORD}|F)(?! ?\w)))`;

/** Signs such as `+/-` mean a forfeit only as the last word of a game. Elsewhere they are evaluations. */
export const FORFEIT_SIGNS = /(?:\+[-/:]-|-[-/:]\+|-[/:]-)(?=\s{0,200}(?:$|\[))/y;

const MARKS = new RegExp(String.raw`[({]?(?:${WORD}|[FK])[)}]?`, 'gi');
const SIGNS = /^(?:\+[-/]?-|-[-/]?\+|-[-/]-)$/;
const SENTENCE =
  /\b(?:forfeit(?:s|ed)?|forfait|unplayed|not played|no[- ]?show|walk-?over|w\/o|kampflos|reglementair|by default)\b|játék nélkül|^(?:default(?:ed)?|ff)$/i;
/** A "forfeit" on time, by disconnection or by an illegal move ends a game that was played. */
const LOST_IN_PLAY = /\b(?:time|disconnect\w*|illegal)\b/i;

/** A result without blanks and marks, with plain dashes, and whether it is a forfeit's. */
export function plainResult(written: string): { readonly score: string; readonly forfeit: boolean } {
  if (written === '1-0' || written === '0-1' || written === '1/2-1/2') return { score: written, forfeit: false };
  const unmarked = /\d/.test(written) ? written.replace(MARKS, '') : written;
  const score = unmarked.replace(/\s/g, '').replace(/[:‐-―−]/g, '-');
  return { score, forfeit: unmarked !== written || SIGNS.test(score) };
}

/** For a `Termination` tag, or the comment on a game with no moves. */
export function saysForfeit(text = ''): boolean {
  return SENTENCE.test(text) && !LOST_IN_PLAY.test(text);
}
