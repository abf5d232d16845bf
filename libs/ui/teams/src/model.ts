import type { Entrant, Fixture, Team, TeamMatch, Tournament } from '@scorebook/contracts';

export type TeamFixture = Omit<Fixture, 'players'> & { teamMatch: TeamMatch; players: [string, string] };
export type TeamEntrant = Entrant & { team: Team };

export interface MatchProps {
  tournament: Tournament;
  fixture: TeamFixture;
}

export function isTeamMatch(fixture: Fixture): fixture is TeamFixture {
  return fixture.teamMatch !== undefined && !fixture.players.includes(null);
}

export function teamsIn({ entrants }: Tournament): TeamEntrant[] {
  return entrants.filter((entrant): entrant is TeamEntrant => entrant.team !== undefined);
}

export function belongsTo({ team }: TeamEntrant, person: string | undefined): boolean {
  return person !== undefined && [team.captain, ...team.squad].some((each) => each?.id === person);
}

/** The match for third place goes with the final. */
export function roundOf({ rounds }: Tournament, { section, round }: Fixture): number {
  return section === 'third-place' ? rounds : round;
}

/** Of one round, or else all. */
export function teamMatchesOf(tournament: Tournament, round: number | null): TeamFixture[] {
  return tournament.fixtures
    .filter(isTeamMatch)
    .filter((each) => round === null || roundOf(tournament, each) === round);
}

/** Two teams that meet once need no table. */
export function isSingleMatch({
  boards,
  playerCount,
  rounds,
}: Pick<Tournament, 'boards' | 'playerCount' | 'rounds'>): boolean {
  return boards !== undefined && playerCount === 2 && rounds === 1;
}
