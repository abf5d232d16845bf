import { boardsOf, countedResult, type TournamentState } from '@scorebook/domain';
import { otherSeat, SEATS } from '@scorebook/games-core';

export interface BoardRecord {
  readonly player: string;
  readonly team: string;
  /** The one that they played most often, or the highest of those. Null where no game has a number. */
  readonly board: number | null;
  readonly games: number;
  readonly points: number;
  /** Won without play. They are in neither `games` nor `points`. */
  readonly defaults: number;
}

interface Tally {
  readonly boards: number[];
  games: number;
  tenths: number;
  defaults: number;
}

function usualOf(boards: readonly number[]): number | null {
  const times = (board: number): number => boards.filter((each) => each === board).length;
  return [...new Set(boards)].sort((a, b) => times(b) - times(a) || a - b)[0] ?? null;
}

/** Each player's own results for each team, as they were played. By board, and then the best first. */
export function playersByBoard(state: TournamentState): BoardRecord[] {
  const { win, draw, loss } = state.rules.scoringTenths;
  const tallies = new Map(state.players.map((team) => [team, new Map<string, Tally>()]));
  for (const fixture of state.fixtures) {
    const boards = fixture.team?.boards;
    for (const [index, board] of boardsOf(state, fixture).entries())
      for (const seat of boards && board.status === 'done' && board.passed !== 'cancelled' ? SEATS : []) {
        const [player, ofTeam] = [boards?.lineUps[seat][index], tallies.get(fixture.seated?.[seat] ?? '')];
        if (!player || !ofTeam) continue;
        const tally = ofTeam.get(player) ?? { boards: [], games: 0, tenths: 0, defaults: 0 };
        ofTeam.set(player, tally);
        if (!boards?.unnumbered) tally.boards.push(index + 1);
        const result = countedResult(board);
        if (result?.type === 'played') {
          tally.games++;
          tally.tenths +=
            result.winner === player ? win : result.winner || result.losers?.includes(player) ? loss : draw;
        } else if (result?.winner === player || boards?.lineUps[otherSeat(seat)][index] === null) tally.defaults++;
      }
  }
  return [...tallies]
    .flatMap(([team, players]) =>
      [...players].map(([player, { boards, games, tenths, defaults }]) => ({
        player,
        team,
        board: usualOf(boards),
        games,
        points: tenths / 10,
        defaults,
      })),
    )
    .sort((a, b) => (a.board ?? 1e3) - (b.board ?? 1e3) || b.points - a.points || a.games - b.games);
}
