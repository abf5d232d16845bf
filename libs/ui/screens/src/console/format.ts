import type { Fixture, Tournament } from '@scorebook/contracts';
import { isPaired } from '../tournaments/formats';

/** In a bracket or a league there is no current round: whatever is open is played. */
export function goesByRounds(tournament: Tournament): boolean {
  return isPaired(tournament) || (tournament.format === 'round-robin' && !tournament.rules.league);
}

/** A fixture with two players, which has a result or can be given one. */
export type Board = Fixture & { players: [string, string] };

export function isBoard(fixture: Fixture): fixture is Board {
  return fixture.status !== 'waiting' && !fixture.bye && !fixture.cancelled && !fixture.players.includes(null);
}

export function openBoards({ fixtures }: Tournament): Board[] {
  return fixtures.filter(isBoard).filter(({ status }) => status === 'open');
}

/** A play-off is listed with the last round. */
export function fixturesOfRound({ fixtures, published }: Tournament, round: number): Fixture[] {
  const main = fixtures.filter((each) => each.section === 'main' && each.round === round);
  const playOff = round === published ? fixtures.filter(({ section }) => section === 'play-off') : [];
  return [...main.toSorted((a, b) => a.board - b.board), ...playOff];
}

/** In a round robin with an odd field, that is whoever has no fixture. */
export function byeHolder(tournament: Tournament, round: number): string | undefined {
  if (!isPaired(tournament)) return tournament.entrants.find(({ id }) => !isSeatedIn(tournament, round, id))?.id;
  const bye = fixturesOfRound(tournament, round).find((each) => each.bye && each.section === 'main');
  return bye?.players.find((player) => player !== null);
}

export function isSeatedIn(tournament: Tournament, round: number, player: string): boolean {
  return fixturesOfRound(tournament, round).some(({ players }) => players.includes(player));
}

/** The round in play or, once its results are in, the one that follows. */
export function roundAhead(tournament: Tournament): number {
  const { published, status } = tournament;
  const playing = openBoards(tournament).some(({ adjourned }) => !adjourned);
  return playing || status === 'finished' ? published : published + 1;
}
