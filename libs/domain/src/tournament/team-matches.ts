import { boardCount, teamMatchResult } from '@scorebook/competition';
import { otherSeat, SEATS, type BySeat, type Seat } from '@scorebook/games-core';
import type { FixtureResult } from './events';
import { countedResult, findFixture, fixtureWinner, type FixtureState, type TournamentState } from './state';
import type { Award } from './team-events';

export interface BoardScore {
  /** In tenths, and in the order of the teams. Null until the board has a result. */
  readonly tenths: BySeat<number> | null;
  readonly played: boolean;
  readonly award: Award | undefined;
}

/** The team match of a board. Any other fixture is its own. */
export function matchAbove(state: TournamentState, fixture: FixtureState): FixtureState {
  return (fixture.within !== undefined && findFixture(state, fixture.within)) || fixture;
}

export function boardsOf(state: TournamentState, { team }: FixtureState): FixtureState[] {
  return team?.boards?.fixtures.flatMap((id) => findFixture(state, id) ?? []) ?? [];
}

/** The award of the whole match, if there is one. */
export function defaultOf({ team }: FixtureState): Award | undefined {
  return team?.awards.findLast(({ board }) => board === null);
}

export function boardScoresOf(state: TournamentState, fixture: FixtureState): BoardScore[] {
  const [{ win, draw, loss }, { team, seated }] = [state.rules.scoringTenths, fixture];
  return Array.from(state.rules.teams?.colours ?? '', (_, index) => {
    const board = findFixture(state, team?.boards?.fixtures[index] ?? '');
    const result = board && countedResult(board);
    const played = result?.type === 'played';
    const award = defaultOf(fixture) ?? team?.awards.findLast((each) => each.board === index + 1);
    const tenthsOf = (seat: Seat): number => {
      const player = team?.boards?.lineUps[seat][index] ?? '';
      if (award) return award.losers.length === 0 ? draw : award.losers.includes(seated?.[seat] ?? '') ? 0 : win;
      if (board && fixtureWinner(board) === player) return win;
      return !played ? 0 : result.winner === null && !result.losers?.includes(player) ? draw : loss;
    };
    const decided = board?.status === 'done' || award?.board === null;
    return { tenths: decided ? [tenthsOf(0), tenthsOf(1)] : null, played, award };
  });
}

/** What a team match comes to, but for who advances from a draw. Null while a board lacks its result. */
export function teamResultOf(state: TournamentState, fixture: FixtureState): FixtureResult | null {
  const scores = boardScoresOf(state, fixture);
  const boards = scores.flatMap(({ tenths }) => (tenths ? [tenths] : []));
  if (boards.length < scores.length) return null;
  const { type, winner } = teamMatchResult(scores.map(({ tenths, played }) => ({ points: tenths ?? [0, 0], played })));
  const whole = defaultOf(fixture);
  return {
    fixture: fixture.id,
    ...(whole && winner === null ? { type: 'double-forfeit' } : { type }),
    winner: winner === null ? null : (fixture.seated?.[winner] ?? null),
    score: null,
    boards,
    ...((fixture.team?.boards?.colours ?? state.rules.teams?.colours)?.startsWith('B') && { reversed: true }),
    source: whole?.withdrawal ? 'withdrawal' : 'boards',
    note: null,
    ownResult: false,
  };
}

/** Of a drawn match: the lower board count, then the highest board that was not drawn, then Black on board 1. */
export function aheadOnBoards({ boards = [], reversed }: FixtureResult): Seat {
  const count = (seat: Seat): number => boardCount(boards.map((tenths) => tenths[seat]));
  const decisive = boards.find(([first, second]) => first !== second);
  return (
    SEATS.find((seat) => count(seat) < count(otherSeat(seat))) ??
    SEATS.find((seat) => decisive && decisive[seat] > decisive[otherSeat(seat)]) ??
    (reversed ? 0 : 1)
  );
}
