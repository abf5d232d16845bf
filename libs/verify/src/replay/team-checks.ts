import {
  aheadOnBoards,
  boardsOf,
  findFixture,
  matchAbove,
  teamResultOf,
  type FixtureState,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import { SEATS } from '@scorebook/games-core';
import { commitmentTo, playersOn } from '@scorebook/teams';
import { sameJson } from './entries';

/** Line-ups come out as they were sealed, from their squads, and each board seats the two whom they name. */
export function followsLineUps(state: TournamentState, { type, data }: TournamentEvent): boolean {
  const fixture = 'fixture' in data ? findFixture(state, data.fixture) : undefined;
  if (type === 'tournament.boards-set')
    return SEATS.every((seat) => {
      const [players, sealed] = [data.lineUps[seat], fixture?.team?.sealed[seat]];
      const squad = state.squads?.[fixture?.seated?.[seat] ?? '']?.players;
      const salt = data.salts?.[seat];
      const asSealed = salt === undefined || commitmentTo({ players, salt }) === sealed;
      return asSealed && players.every((player) => player === null || squad?.includes(player));
    });
  if (!fixture?.within || (type !== 'tournament.fixture-opened' && type !== 'tournament.fixture-passed')) return true;
  const boards = matchAbove(state, fixture).team?.boards;
  const named = boards && playersOn(boards, boards.fixtures.indexOf(fixture.id));
  return sameJson(data.players.toSorted(), named?.toSorted() ?? null);
}

/** Whether a team match's result is what its boards and awards come to. */
export function addsUp(state: TournamentState, fixture: FixtureState): boolean {
  const [recorded, due] = [fixture.results.at(-1), teamResultOf(state, fixture)];
  if (boardsOf(state, fixture).length !== (fixture.team?.boards?.fixtures.length ?? 0)) return false;
  if (!recorded || !due) return !recorded && !due;
  const byCount = state.rules.drawRule === 'board-count' && recorded.advances !== undefined;
  if (byCount && recorded.advances !== fixture.seated?.[aheadOnBoards(due)]) return false;
  return sameJson([recorded.type, recorded.winner, recorded.boards], [due.type, due.winner, due.boards]);
}
