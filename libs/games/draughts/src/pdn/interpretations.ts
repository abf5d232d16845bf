import { ok } from '@scorebook/games-core';
import { tagOf, type Interpretation, type WrittenGame } from '@scorebook/series';
import type { DraughtsPlay } from '../game/play';
import { squareNumber } from '../layout';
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

function reading(variant: string, inferred: boolean, turned: boolean): Reading {
  return {
    variant,
    inferred,
    setUp: (position) => draughtsRules.begin(variant, position, {}),
    move(play, text) {
      const squares = turned ? squaresOf(text).map(fromBlacksSide) : squaresOf(text);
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
