import {
  entryOfMatch,
  type GameOutcome,
  type RoundEntry,
  type TrfBoard,
  type TrfMatch,
  type TrfPlayer,
  type TrfTournament,
} from '@scorebook/competition';
import {
  boardScoresOf,
  boardsOf,
  countedResult,
  defaultOf,
  entryOf,
  fixtureWinner,
  type FixtureState,
  type TournamentState,
} from '@scorebook/domain';
import { fromTenths } from '@scorebook/formats-core';
import { otherSeat, SEATS, type Seat } from '@scorebook/games-core';
import { teamFixture, type TeamFixture } from '@scorebook/teams';
import { trfOf, type TrfScope } from './export';
import type { TrfNotes } from './notes';
import { turned } from './team-replay';

/** Someone who is in two squads has a record for each. */
function recordId(team: string, player: string): string {
  return `${team} ${player}`;
}

export function personOfRecord(id: string): string {
  return id.slice(id.indexOf(' ') + 1);
}

/** The rating report has what was played. The standings' version has an award in its place, as an unrated game. */
function boardsIn(
  state: TournamentState,
  fixture: TeamFixture,
  forRating: boolean,
): (TrfBoard & { rated: string | null })[] {
  const [{ seated, team }, scores] = [fixture, boardScoresOf(state, fixture)];
  return boardsOf(state, fixture).map((board, index) => {
    const [result, { award, played = false } = {}] = [countedResult(board), scores[index]];
    const playerAt = (seat: Seat): string | null => team.boards?.lineUps[seat][index] ?? null;
    const awarded =
      award && playerAt(0) && playerAt(1) && (!forRating || !result) && (played || award.losers.length > 0);
    const outcomeAt = (seat: Seat): GameOutcome => {
      if (awarded) return award.losers.length === 0 ? 'draw' : award.losers.includes(seated[seat]) ? 'loss' : 'win';
      if (playerAt(seat) !== null && fixtureWinner(board) === playerAt(seat)) return 'win';
      return played && !result?.winner && !result?.losers?.includes(playerAt(seat) ?? '') ? 'draw' : 'loss';
    };
    const recordAt = (seat: Seat): string | null => playerAt(seat) && recordId(seated[seat], playerAt(seat) ?? '');
    return {
      players: [recordAt(0), recordAt(1)],
      firstIsWhite: (team.boards?.colours[index] === 'W') !== (result?.reversed ?? false),
      outcomes: board.status === 'done' ? [outcomeAt(0), outcomeAt(1)] : null,
      played: played || board.status !== 'done',
      rated: awarded || result?.unrated ? null : board.match,
    };
  });
}

function gameOf({ players, outcomes, firstIsWhite, played }: TrfBoard, seat: Seat, unrated: boolean): RoundEntry {
  const [opponent, outcome] = [players[otherSeat(seat)], outcomes?.[seat] ?? null];
  if (opponent === null) return { type: 'bye', bye: outcome === 'win' ? 'full' : 'zero' };
  const colour = firstIsWhite === (seat === 0) ? 'white' : 'black';
  if (!played) return { type: 'forfeit', opponent, colour, outcome: outcome === 'win' ? 'win' : 'loss' };
  return { type: 'game', opponent, colour, outcome, ...(unrated && { unrated }) };
}

function isForfeited(state: TournamentState, fixture: FixtureState): boolean {
  return defaultOf(fixture) !== undefined && !boardScoresOf(state, fixture).some(({ played }) => played);
}

/** Other programs score a match by its players' records, so a default before the line-ups goes to the squad's first. */
function boardsByDefault(state: TournamentState, fixture: TeamFixture): ReturnType<typeof boardsIn> {
  const wins = (seat: Seat): boolean => !defaultOf(fixture)?.losers.includes(fixture.seated[seat]);
  return Array.from(state.rules.teams?.colours ?? '', (colour, index) => {
    const recordAt = (seat: Seat): string | null => {
      const player = state.squads?.[fixture.seated[seat]]?.players[index];
      return player && wins(seat) ? recordId(fixture.seated[seat], player) : null;
    };
    return {
      players: [recordAt(0), recordAt(1)],
      firstIsWhite: colour === 'W',
      outcomes: [wins(0) ? 'win' : 'loss', wins(1) ? 'win' : 'loss'],
      played: false,
      rated: null,
    };
  });
}

function isUnfielded(fixture: TeamFixture): boolean {
  return defaultOf(fixture) !== undefined && !fixture.team.boards;
}

function notesOn(state: TournamentState, fixtures: readonly TeamFixture[]): TrfNotes['teams'] {
  const numberOf = (team: string): number => state.players.indexOf(team) + 1;
  return {
    colours: state.rules.teams?.colours ?? '',
    unset: fixtures.flatMap(({ round, seated, team, status }) =>
      status === 'open' && !team.boards ? [[round, numberOf(seated[0]), numberOf(seated[1])] as const] : [],
    ),
    unfielded: fixtures.filter(isUnfielded).map(({ round, seated }) => [round, numberOf(seated[0])]),
    awards: fixtures.flatMap((fixture) =>
      fixture.team.awards
        .filter(({ board }) => board !== null || !isForfeited(state, fixture))
        .map(
          ({ board, losers }) =>
            [fixture.round, numberOf(fixture.seated[0]), board ?? 0, losers.map(numberOf)] as const,
        ),
    ),
    penalties: state.players.flatMap((team) =>
      (entryOf(state, team)?.penalties ?? []).flatMap(({ matchTenths, gameTenths, withdrawn }) =>
        withdrawn ? [] : [[numberOf(team), matchTenths, gameTenths] as const],
      ),
    ),
  };
}

/** All of a team event's file but its details. `describe` is asked for each team and each player. */
export function teamTrfOf(
  state: TournamentState,
  scope: TrfScope,
  describe: (id: string) => TrfPlayer,
): Omit<TrfTournament, 'details'> & { readonly remarks: readonly string[] } {
  // Every team stays in the file, with the games that a withdrawal has annulled.
  const ofTeams = trfOf(state, { forRating: true });
  const [scoring, pattern] = [fromTenths(state.rules.scoringTenths), state.rules.teams?.colours ?? ''];
  const fixtures = state.fixtures.flatMap(({ id }) => {
    const found = teamFixture(state, id);
    return found.ok ? found.value : [];
  });
  const absent = (): RoundEntry[] => Array<RoundEntry>(state.published).fill({ type: 'bye', bye: 'zero' });
  const squads = state.players.map((team) => ({ team, players: state.squads?.[team]?.players ?? [] }));
  const records = squads.flatMap(({ team, players }) =>
    players.map((player) => ({ id: recordId(team, player), player })),
  );
  const games = new Map(records.map(({ id }) => [id, absent()]));
  const rows = new Map(ofTeams.table.players.map(({ id, rounds }) => [id, [...rounds]]));

  const matches = fixtures.flatMap((fixture): TrfMatch | [] => {
    const { round, seated, team } = fixture;
    const boards = isUnfielded(fixture) ? boardsByDefault(state, fixture) : boardsIn(state, fixture, scope.forRating);
    const forfeitedBy = isForfeited(state, fixture) ? defaultOf(fixture)?.losers : undefined;
    const match = {
      round,
      teams: seated,
      boards,
      forfeitedBy,
      ...(team.boards?.unnumbered && { unnumbered: true as const }),
    };
    const written = team.boards !== null || forfeitedBy !== undefined;
    for (const seat of SEATS) {
      rows.get(seated[seat])?.splice(round - 1, 1, written ? entryOfMatch(match, seat, scoring) : null);
      for (const board of boards) {
        const unrated = board.rated === null || (scope.unrated?.has(board.rated) ?? false);
        games.get(board.players[seat] ?? '')?.splice(round - 1, 1, gameOf(board, seat, unrated));
      }
    }
    // A file names the white team first.
    return !written ? [] : pattern.startsWith('B') ? turned(match) : match;
  });

  return {
    ...ofTeams,
    players: records.map(({ id, player }) => ({ ...describe(player), id })),
    table: {
      ...ofTeams.table,
      teams: undefined,
      scoring,
      players: records.map(({ id, player }) => ({
        id,
        rating: state.ratings[player] ?? null,
        rounds: games.get(id) ?? [],
      })),
    },
    teams: {
      list: squads.map(({ team, players }) => ({
        ...describe(team),
        squad: players.map((player) => recordId(team, player)),
      })),
      colours: pattern.startsWith('B') ? pattern.replace(/./g, (colour) => (colour === 'W' ? 'B' : 'W')) : pattern,
      matches,
      table: {
        ...ofTeams.table,
        players: ofTeams.table.players.map((row) => ({ ...row, rounds: rows.get(row.id) ?? [] })),
      },
      statesPrimary: true,
      accelerated: false,
    },
    notes: { ...ofTeams.notes, teams: notesOn(state, fixtures) },
  };
}
