import { ok, type Result } from '@scorebook/games-core';
import { chooseVariant, type TurnRules } from '@scorebook/series';
import { readFen, writeFen } from './board/fen';
import { geometryOf } from './board/geometry';
import { piecesOf, startingPosition, type Position } from './board/position';
import { ballotDeck } from './game/ballot';
import { nearestCount } from './game/draw-counts';
import { endingOf } from './game/ending';
import { drawMovesOf, readOptions } from './game/options';
import { beginPlay, moveNumber, playRoute, sideToMove, type DraughtsPlay } from './game/play';
import type { DraughtsBoard, DraughtsMove } from './model';
import { judgeMove } from './moves/judge';
import { namedRoute, recordedRoute, spell } from './moves/notation';
import { outcomesOf } from './moves/outcomes';
import { countLeaves } from './moves/perft';
import { legalRoutes } from './moves/routes';
import { refuse } from './refusals';
import { DRAUGHTS_VARIANTS } from './variants';

const DEEPEST_PERFT = 100;

function setUp(variant: string | undefined, fen: string | null): Result<Position> {
  const chosen = chooseVariant(draughtsRules, variant);
  if (!chosen.ok) return chosen;
  const geometry = geometryOf(chosen.value);
  return fen === null ? ok(startingPosition(geometry)) : readFen(geometry, fen);
}

function legalMoves({ position }: DraughtsPlay): DraughtsMove[] {
  const { geometry } = position;
  return outcomesOf(position, legalRoutes(position)).map(({ route, routes, after }) => ({
    move: spell(geometry, route),
    routes: routes.map((way) => namedRoute(geometry, way)),
    after: piecesOf(after),
  }));
}

function boardOf({ position, lastRoute, counts }: DraughtsPlay): DraughtsBoard {
  const { geometry } = position;
  return {
    pieces: piecesOf(position),
    lastMove: lastRoute && { move: spell(geometry, lastRoute), ...namedRoute(geometry, lastRoute) },
    drawCount: nearestCount(counts),
  };
}

export const draughtsRules: TurnRules<DraughtsPlay, DraughtsBoard, DraughtsMove> = {
  kind: 'draughts',
  rulesVersion: 2,
  seriesRules: { movesBeforeRating: true, scoredConcession: true },
  variants: DRAUGHTS_VARIANTS,

  options: readOptions,
  deck: ({ options }) => (options.ballot ? ballotDeck() : null),
  begin(variant, fen, options) {
    const position = setUp(variant, fen);
    return position.ok ? ok(beginPlay(position.value, drawMovesOf(options))) : position;
  },

  sideToMove,
  moveNumber,
  legalMoves,
  judge: ({ position }, text) => judgeMove(position, text),
  apply: (play, move) => playRoute(play, recordedRoute(play.position, move)),

  ending: endingOf,
  // Online, every draw rule ends the game by itself.
  claim: () => null,
  // Running out of time loses, whatever is left on the board.
  canWin: () => true,

  position: ({ position }) => writeFen(position),
  board: boardOf,

  moves({ variant, position: fen }) {
    const position = setUp(variant, fen);
    if (!position.ok) return position;
    const outcomes = outcomesOf(position.value, legalRoutes(position.value));
    return ok(
      outcomes.map((outcome) => ({ move: spell(position.value.geometry, outcome.route), position: outcome.fen })),
    );
  },
  perft({ variant, position: fen, depth }) {
    if (!Number.isInteger(depth) || depth < 0 || depth > DEEPEST_PERFT)
      return refuse('bad-depth', { most: DEEPEST_PERFT });
    const position = setUp(variant, fen ?? null);
    return position.ok ? ok(countLeaves(position.value, depth)) : position;
  },
};

export const draughtsRulesV1: typeof draughtsRules = { ...draughtsRules, rulesVersion: 1, seriesRules: {} };
