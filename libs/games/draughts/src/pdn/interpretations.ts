import { ok, type Result } from '@scorebook/games-core';
import { tagOf, withLatinLetters, type Interpretation, type Played, type WrittenGame } from '@scorebook/series';
import type { DraughtsPlay } from '../game/play';
import { squareNumber } from '../layout';
import { refuse } from '../refusals';
import { draughtsRules } from '../rules';
import { candidateMoves } from '../written-moves';
import { squaresOf } from './lexicon';

type Reading = Interpretation<DraughtsPlay>;

const SQUARES_OF_SMALL_BOARD = 32;
const BY_NUMBERS = ['english', 'international', 'russian', 'brazilian', 'czech'] as const;
const BY_LETTERS = ['russian', 'brazilian', 'czech', 'english', 'turkish', 'bashni', 'lasca', 'parachute', 'hexdame'];

/** Some sites name the squares of English draughts with Black at the bottom, where c3 is 11. */
function fromBlacksSide(square: string): string {
  const cell = { x: square.toLowerCase().charCodeAt(0) - 96, y: Number(square.slice(1)) };
  const isPlayedOn = /^[a-h][1-8]$/i.test(square) && (cell.x + cell.y) % 2 === 0;
  return isPlayedOn ? String(SQUARES_OF_SMALL_BOARD + 1 - squareNumber(8, cell)) : square;
}

/** Every legal move from the file. Where there are several, the moves after it decide. */
function shortMoves(
  play: DraughtsPlay,
  [file = '', ...landings]: readonly string[],
  named: (square: string) => string,
): Result<Played<DraughtsPlay>[]> {
  const starts = [...'123456789'].map((rank) => candidateMoves(play, [file + rank, ...landings].map(named)));
  const [only, other] = starts.filter((moves) => moves.length > 0);
  if (!only) return refuse('no-move-from-file', { file, to: landings.at(-1) ?? '' });
  return ok(other ? starts.flat().map((move) => ({ ...move, exact: false })) : only);
}

function reading(variant: string, inferred: boolean, turned: boolean): Reading {
  const named = turned ? fromBlacksSide : (square: string): string => square;
  return {
    variant,
    inferred,
    setUp: (position) => draughtsRules.begin(variant, position && withLatinLetters(position, false), {}),
    move(play, text) {
      const written = squaresOf(text);
      if (written.length > 1 && /^\D$/.test(written[0] ?? '')) return shortMoves(play, written, named);
      const squares = written.map(named);
      const candidates = candidateMoves(play, squares);
      if (candidates.length > 0) return ok(candidates);
      const judged = draughtsRules.judge(play, squares.join('-'));
      return judged.ok ? ok([{ move: judged.value, play: draughtsRules.apply(play, judged.value) }]) : judged;
    },
  };
}

/** That of the first move, or with no moves that of the position. */
function usesLetters(game: WrittenGame): boolean {
  return /[a-j]\d/.test(game.moves[0]?.text.toLowerCase() ?? tagOf(game, 'FEN') ?? '');
}

export function readingsAs(game: WrittenGame, variant: string, inferred: boolean): [Reading, ...Reading[]] {
  const plain = reading(variant, inferred, false);
  return variant === 'english' && usesLetters(game) ? [reading(variant, inferred, true), plain] : [plain];
}

/** The variants that a game's notation allows, the likeliest first. A file seldom changes its variant. */
export function likelyVariants(game: WrittenGame, previous: string | undefined): readonly string[] {
  const numbers = [tagOf(game, 'FEN') ?? '', ...game.moves.map(({ text }) => text)].join(' ').match(/\d+/g) ?? [];
  const needsLargeBoard = numbers.some((number) => Number(number) > SQUARES_OF_SMALL_BOARD);
  const byNumbers = needsLargeBoard ? ['international', ...BY_NUMBERS] : BY_NUMBERS;
  const allowed: readonly string[] = usesLetters(game) ? BY_LETTERS : byNumbers;
  const keepsOn = previous !== undefined && (allowed.includes(previous) || game.moves.length === 0);
  return [...new Set(keepsOn ? [previous, ...allowed] : allowed)];
}
