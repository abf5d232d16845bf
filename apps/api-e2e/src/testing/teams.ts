import type { Fixture, NewTeam, OwnLineUp, Tournament } from '@scorebook/contracts';
import { Desk } from './desk';
import type { TestClub } from './test-club';

let named = 0;

/** Teams of guests, whose names are far enough apart for no import to take one for another. */
export function guestTeams(count: number, size = 5): NewTeam[] {
  const word = () => Array.from((++named * 7919 + 1e6).toString(), (digit) => 'bokatirenu'[+digit]).join('');
  return Array.from({ length: count }, (_, team) => ({
    name: `Club ${team + 1}`,
    squad: Array.from({ length: size }, (_, place) => ({
      name: `S${word()}, T${word()}`,
      rating: 2200 - 10 * team - 50 * place,
    })),
  }));
}

export function startTeams(test: TestClub, teams: number | NewTeam[], request: object = {}) {
  return Desk.start(test, [], { teams: typeof teams === 'number' ? guestTeams(teams) : teams, ...request });
}

export async function reread(desk: Desk) {
  desk.cup = await desk.test.root.get<Tournament>(`tournaments/${desk.id}`);
  return desk;
}

export const squadOf = (desk: Desk, team: string | null) =>
  desk.cup.entrants.find(({ id }) => id === team)!.team!.squad.map(({ id }) => id);

export const openMatches = (desk: Desk) => desk.open.filter(({ teamMatch }) => teamMatch);

export const lineUpPath = (desk: Desk, { id, players }: Fixture, seat: number) =>
  desk.path(`fixtures/${id}/line-ups/${players[seat]}`);

/** `places` are those in the squad, from 0. */
export async function lineUp(desk: Desk, match: Fixture, seat: number, places?: (number | null)[], reason?: string) {
  const squad = squadOf(desk, match.players[seat]!);
  const players = places?.map((place) => (place === null ? null : squad[place])) ?? squad.slice(0, desk.cup.boards);
  const given = await desk.test.root.call<OwnLineUp>('PUT', lineUpPath(desk, match, seat), { players, reason });
  await reread(desk);
  return given;
}

/** A mark for each board, as the first team sees it: 1, = or 0, + or - for a default, and a dot to leave it. */
export async function playMatch(desk: Desk, match: Fixture, marks: string, extra: object = {}) {
  for (const seat of [0, 1]) if (!desk.fixture(match.id).teamMatch!.submitted[seat]) await lineUp(desk, match, seat);
  for (const [index, { fixture, players }] of desk.fixture(match.id).teamMatch!.boards.entries()) {
    const mark = marks[index] ?? '.';
    const winner = mark === '=' ? null : players['1+'.includes(mark) ? 0 : 1];
    if (mark !== '.' && !players.includes(null))
      await desk.result({ id: fixture }, { winner, forfeit: '+-'.includes(mark), ...extra });
  }
  return desk.fixture(match.id);
}

const RESULTS = ['1=01', '0=0=', '11=0', '1001', '=0+0', '=1=1', '0100'];

/** Gives each open match a result that depends on its place alone. */
export async function playTeamRound(desk: Desk) {
  for (const match of openMatches(desk))
    await playMatch(desk, match, RESULTS[(3 * match.round + match.board) % RESULTS.length]!);
  return desk;
}

export async function teamTable(desk: Desk) {
  return (await desk.standings()).rows.map(({ name, rank, team, tiebreaks }) => ({ name, rank, ...team, tiebreaks }));
}
