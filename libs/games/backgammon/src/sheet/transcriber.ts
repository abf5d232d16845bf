import { ok, otherSeat, SEATS, type Result, type Transcriber } from '@scorebook/games-core';
import { hasBorneOff } from '../checkers/board';
import { legalPlays } from '../checkers/legal-plays';
import { decodeXgid } from '../ids/xgid';
import { toPlay, WIN_LEVELS } from '../match/actions';
import { gameWon, isCrawfordNext } from '../match/scoring';
import type { BackgammonFact, BackgammonState } from '../model';
import { complete } from './complete';
import { readEntry } from './read-entry';
import { played } from './read-play';
import { refuseEntry } from './refusals';

/** A position is an XGID, of which the checkers, the cube and the turn are read. */
function setUp(xgid: string): Result<BackgammonFact[]> {
  const decoded = decodeXgid(xgid);
  if (!decoded.ok) return decoded;
  const { board, situation } = decoded.value;
  if (SEATS.some((seat) => hasBorneOff(board, seat))) return refuseEntry('set-up-is-final');
  return ok([{ type: 'position-set', board, cube: situation.cube, turn: situation.turn }]);
}

/** The last roll of a game is often written without its play. */
function conclude(state: BackgammonState): BackgammonFact[] {
  const { board, turn, dice } = state;
  if (!dice || turn === null) return [];
  const last = legalPlays(board, turn, dice).find((play) => hasBorneOff(play.board, turn));
  return last ? played(state, turn, last.steps) : [];
}

function resignations(state: BackgammonState): BackgammonFact[][] {
  return SEATS.flatMap((winner) =>
    WIN_LEVELS.map((level) => ({ level, ended: gameWon(state, winner, 'resign', level) }))
      .filter(({ level, ended }) => ended.level === level)
      .map(({ level, ended }): BackgammonFact[] => [
        { type: 'resignation-offered', seat: otherSeat(winner), level },
        { type: 'resignation-accepted', seat: winner },
        ended,
      ]),
  );
}

export const transcriber: Transcriber<BackgammonState, BackgammonFact> = {
  notations: ['en'],
  needsOpener: true,
  open(state, position) {
    const set = position === null ? ok([]) : setUp(position);
    if (!set.ok) return set;
    const { game, score } = state;
    return ok([{ type: 'game-started', game: game + 1, score, crawford: isCrawfordNext(state) }, ...set.value]);
  },
  setUp: ({ phase }, position) => (phase === 'game-over' ? refuseEntry('entry-after-end') : setUp(position)),
  read: (state, text, { opener }) => readEntry(state, text, opener),
  complete: (state, typed, { opener }) => complete(state, typed, opener),
  spell: (usual) => usual,
  writer: (state, { opener }) => (state.phase === 'opening' ? opener : toPlay(state)),
  leftColumn: () => 0,
  isMidTurn: ({ dice }) => dice !== null,
  conclude,
  endings: resignations,
};
