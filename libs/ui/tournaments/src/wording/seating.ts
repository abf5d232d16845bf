import type { Entrant, Fixture, Tournament } from '@scorebook/contracts';
import { SEATS, type Seat } from '@scorebook/games-core';
import { absenceIn, isPlayingOff, stageOf, type Excuse } from '@scorebook/ui-fixtures';

/** A round of the main section, or `due`: the open games, where rounds overlap or there are none. */
export type Round = number | 'due';

export type Absence = 'free' | 'absent' | 'withdrawn' | 'unpaired';

/** Where one player is in a round. */
export type Place = { readonly player: string } & (
  | { readonly fixture: Fixture; readonly seat: Seat }
  | { readonly fixture?: undefined; readonly absence: Absence; readonly excuse?: Excuse }
);

export function currentRound(tournament: Tournament): Round {
  const open = tournament.fixtures.filter(({ status }) => status === 'open');
  if (tournament.traits.bracket || tournament.traits.continuous || isPlayingOff(tournament)) return 'due';
  if (tournament.traits.anyOrder && open.length > 0)
    return open.reduce((first, { round }) => Math.min(first, round), Infinity);
  return tournament.published;
}

/** By board, with byes last. A round robin knows its later rounds, and keeps them until they are published. */
export function boardsOf({ fixtures, published }: Tournament, round: Round): Fixture[] {
  if (round === 'due') return fixtures.filter(({ status, section }) => status === 'open' && section !== 'board');
  return fixtures
    .filter((fixture) => fixture.section === 'main' && fixture.round === round && round <= published)
    .filter(({ players }) => players.some((player) => player !== null))
    .sort((a, b) => Number(a.bye) - Number(b.bye) || a.board - b.board);
}

/** What two people sit down to: the boards of a round's team matches, or else its own fixtures. */
export function gamesOf(tournament: Tournament, round: Round): Fixture[] {
  const own = boardsOf(tournament, round).filter(isGame);
  if (!tournament.boards) return own;
  const byId = new Map(tournament.fixtures.map((fixture) => [fixture.id, fixture]));
  return own
    .flatMap(({ teamMatch }) => teamMatch?.boards.flatMap(({ fixture }) => byId.get(fixture) ?? []) ?? [])
    .filter(isGame);
}

export function isGame({ bye, cancelled }: Fixture): boolean {
  return !bye && !cancelled;
}

function absenceOf(tournament: Tournament, { status }: Entrant, round: number): Absence {
  // An entrant's status is the current one, and does not apply to earlier rounds.
  if (round === tournament.published && status !== 'active') return status === 'absent' ? 'absent' : 'withdrawn';
  return stageOf(tournament, { section: 'main', round }).traits.allPlayAll && !tournament.traits.fromFile
    ? 'free'
    : 'unpaired';
}

/** Everyone in a round, those without a game included. Of the games that are due, only their players. */
export function placesOf(tournament: Tournament, round: Round): Place[] {
  const seated = boardsOf(tournament, round).flatMap((fixture) =>
    SEATS.flatMap((seat) => {
      const player = fixture.players[seat];
      return player === null ? [] : [{ player, fixture, seat }];
    }),
  );
  if (round === 'due' || seated.length === 0) return seated;
  const paired = new Set(seated.map(({ player }) => player));
  const others = tournament.entrants.filter(({ id }) => !paired.has(id));
  return [
    ...seated,
    ...others.map((entrant) => ({
      player: entrant.id,
      absence: absenceOf(tournament, entrant, round),
      excuse: absenceIn(tournament, entrant, round),
    })),
  ];
}

/** The number to walk to. Null while a game waits for a table, and for one that is not played. */
export function tableOf({ rules }: Tournament, fixture: Fixture): number | null {
  if (!isGame(fixture)) return null;
  return fixture.table ?? (rules.tables === null ? fixture.board : null);
}
