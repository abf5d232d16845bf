import { ok, refuser, type Refused, type Result } from '@scorebook/games-core';
import type { Notation } from '@scorebook/series';
import type { ChessPlay } from '../play';
import { readMove, settlesReading } from './read-move';

const ENGLISH = 'KQRBN';
/** Király, vezér, bástya, futó, huszár. */
const HUNGARIAN = 'KVBFH';

const PROMOTION = /(?<=[18][=/(]?)[vbfh](?=\)?[+#!?]*$)/i;
const BOTH_SQUARES = /^[a-h][1-8][-x:]?[a-h][1-8]/;
const SUGGESTED = /\b[QRBN][a-h]?[1-8]?x?[a-h][1-8]|=[QRBN]/g;

const refuse = /* @__PURE__ */ refuser(
  {
    'english-piece-letter': [
      'rule',
      '{letter} is not a Hungarian piece letter. Write K, V, B, F or H, or choose English letters.',
    ],
  },
  {
    'english-piece-letter':
      'Nincs ilyen magyar bábjel: {letter}. Írj K, V, B, F vagy H betűt, vagy válts angol jelekre.',
  },
);

function toEnglish(letter: string): string {
  return ENGLISH.charAt(HUNGARIAN.indexOf(letter.toUpperCase()));
}

/** A small b, f or h is tried as a pawn's file first, and then as a piece's letter. */
function englishSpellings(text: string): string[] {
  const move = text.replace(PROMOTION, toEnglish);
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
  const [message, hungarian] = [refusal.message.replace(SUGGESTED, spell), refusal.hungarian.replace(SUGGESTED, spell)];
  return { ok: false, refusal: { ...refusal, message, hungarian } };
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
