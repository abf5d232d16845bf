import { ok, refuser, type Refused, type Result } from '@scorebook/games-core';
import { catalogue, type Message } from '@scorebook/messages';
import type { Notation } from '@scorebook/series';
import type { English } from '../messages';
import type { ChessPlay } from '../play';
import { readMove, settlesReading } from './read-move';

const ENGLISH = 'KQRBN';
/** Király, vezér, bástya, futó, huszár. */
const HUNGARIAN = 'KVBFH';

const PROMOTION = /([18][=/(]?)([vbfh])(?=\)?[+#!?]*$)/i;
const BOTH_SQUARES = /^[a-h][1-8][-x:]?[a-h][1-8]/;

const refuse = /* @__PURE__ */ refuser<English, 'hungarian-notation'>('hungarian-notation', {
  'english-piece-letter': 'rule',
});

const hint = /* @__PURE__ */ catalogue<English, 'hungarian-hints'>('hungarian-hints');

function toEnglish(letter: string): string {
  return ENGLISH.charAt(HUNGARIAN.indexOf(letter.toUpperCase()));
}

/** A small b, f or h is tried as a pawn's file first, and then as a piece's letter. */
function englishSpellings(text: string): string[] {
  const move = text.replace(PROMOTION, (_, rank: string, letter: string) => rank + toEnglish(letter));
  if (!/^[kvbfh]./i.test(move) || BOTH_SQUARES.test(move)) return [move];
  const [letter, rest] = [move.charAt(0), move.slice(1)];
  const asPawn = `P${letter.toLowerCase()}${rest}`;
  if (!/[a-h][1-8]/i.test(rest)) return [asPawn];
  return /[bfh]/.test(letter) ? [asPawn, toEnglish(letter) + rest] : [toEnglish(letter) + rest];
}

function spell(move: string): string {
  return move.replace(/[QRBN]/g, (letter) => HUNGARIAN.charAt(ENGLISH.indexOf(letter)));
}

/** The moves that a refusal suggests have to be ones that can be typed. */
function inHungarianLetters({ refusal }: Refused): Refused {
  const { code, params } = refusal;
  const shownAs = (shown: Message): Refused => ({ ok: false, refusal: { ...refusal, shownAs: shown } });
  if (code === 'unreadable-chess-move' || code === 'promotion-needed') return shownAs(hint(code, params));
  if (typeof params.moves === 'string')
    return shownAs({ ...refusal, params: { ...params, moves: spell(params.moves) } });
  return { ok: false, refusal };
}

function judge(play: ChessPlay, text: string): Result<string> {
  if (/^[QRN]/i.test(text)) return refuse('english-piece-letter', { letter: text.charAt(0).toUpperCase() });
  const [first = text, second] = englishSpellings(text);
  const made = readMove(play, first);
  const other = second && !settlesReading(made, text) ? readMove(play, second) : made;
  if (other.ok) return ok(other.value.move);
  return inHungarianLetters(made.ok ? other : made);
}

export const hungarianNotation: Notation<ChessPlay> = { judge, spell };
