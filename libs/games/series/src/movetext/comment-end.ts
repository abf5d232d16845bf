export interface CommentPiece {
  /** Where the comment's text stops. */
  readonly end: number;
  /** `open` where it goes on; `abandoned` where the next game starts with no brace before it. */
  readonly state: 'closed' | 'open' | 'abandoned';
}

const PIECE = 4_000;
const OVERLAP = 100;
const NEXT_GAME = /^[ \t]{0,9}\[\w{1,40} {1,20}"|\[Event "|((?:\*|[012]-[012]|1\/2) ?\n\n)1\./m;

/** A comment may quote a game, but then a closing brace follows soon, with no other game or comment before it. */
function isQuoted(text: string, at: number): boolean {
  const following = text.slice(at, at + PIECE);
  const quotation = following.slice(0, Math.max(0, following.search(/[{}]/)));
  const inTag = /^\s*\[[^\]]*$/.test(quotation.slice(quotation.lastIndexOf('\n') + 1));
  return following[quotation.length] === '}' && !inTag && !/\n\n\[/.test(quotation);
}

/** Finds how far the comment that is open at `at` reaches, looking no more than 9,000 characters ahead. */
export function commentPiece(text: string, at: number): CommentPiece {
  const window = text.slice(at, at + PIECE + OVERLAP);
  const brace = window.indexOf('}');
  const found = NEXT_GAME.exec(brace < 0 ? window : window.slice(0, brace));
  const nextGame = found ? found.index + (found[1]?.length ?? 0) : -1;
  if (nextGame >= 0 && !isQuoted(text, at + nextGame)) return { end: at + nextGame, state: 'abandoned' };
  return brace >= 0
    ? { end: at + brace, state: 'closed' }
    : { end: at + Math.min(PIECE, window.length), state: 'open' };
}
