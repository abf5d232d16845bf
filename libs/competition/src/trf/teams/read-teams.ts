import { toTenths, type ByeKind, type Crosstable, type RoundEntry, type TeamTerms } from '../../crosstable';
import { tableIn } from '../../team-scores';
import { Findings } from '../findings';
import { MOST_ROUNDS } from '../limits';
import type { TrfMatch, TrfTournament } from '../model';
import type { PlayerRecord } from '../player-record';
import { tenthsScored } from '../points-column';
import { readTiebreaks } from '../read-details';
import { readAbsences, readForbidden, type Field } from '../read-player-lists';
import { readInitialColour } from '../read-system';
import { valueOf, type Records } from '../records';
import { participantsOf, readMatch, type Side } from './read-matches';
import { readMeetings, type Meetings } from './read-meetings';
import { readSquads, type TeamRecord } from './read-squads';
import { readColours, readPairingByes, readTerms } from './read-terms';
import { entryOfMatch } from './team-table';

type OfTeams = Pick<
  TrfTournament,
  'teams' | 'comingByes' | 'forbidden' | 'initialColour' | 'tiebreaks' | 'acceleration'
>;

const BYES: readonly ByeKind[] = ['pairing', 'full', 'half'];

/** Old records also serve individual events, to name each player's club. They are teams only if the games form matches. */
export function isTeamEvent(records: Records, players: readonly PlayerRecord[], rounds: number): boolean {
  if (records('310').length > 0) return true;
  if (records('013').length === 0) return false;
  if (records('352').length > 0 || records('192').some(({ text }) => /team/i.test(text))) return true;
  const trial = new Findings();
  const teams = readSquads(records, new Set(players.map(({ player }) => player.id)), trial);
  readMeetings(records, { teams, players, rounds }, trial);
  const saysSo = records('092').some(({ text }) => /team/i.test(text));
  return !trial.hasErrors && (saysSo || (rounds > 0 && players.length >= 2 * teams.length));
}

/** Without a word on the system, a schedule in which all have met equally often is a round robin. */
function systemOf(records: Records, stated: Crosstable['system'], teams: number, meetings: Meetings): typeof stated {
  if (records('192').length > 0 || /swiss/i.test(valueOf(records('092')[0]))) return stated;
  const met = new Map<string, number>();
  for (const [team, { opponent }] of meetings.flatMap((round) => [...round]))
    met.set(`${team} ${opponent}`, (met.get(`${team} ${opponent}`) ?? 0) + 1);
  return teams > 2 && met.size === teams * (teams - 1) && new Set(met.values()).size === 1 ? 'round-robin' : stated;
}

/** Special awards are not read, so a file that has any may well have other totals. */
function checkTotals(
  records: Records,
  teams: readonly TeamRecord[],
  table: Crosstable,
  terms: TeamTerms,
  findings: Findings,
): void {
  const inPlay = table.players.some(({ rounds }) => rounds.some((entry) => entry?.type === 'game' && !entry.outcome));
  for (const score of inPlay || records('299').length > 0 ? [] : (['gamePoints', 'matchPoints'] as const)) {
    const { players, scoring } = tableIn(score, table, terms);
    for (const [index, { line, team, [score]: stated }] of teams.entries()) {
      const tenths = tenthsScored(players[index]?.rounds ?? [], scoring);
      if (stated !== undefined && toTenths(stated) !== tenths)
        findings.add('team-total-differs', line, { team: team.id, score, stated, counted: tenths / 10 });
    }
  }
}

/** The teams of a file whose players' table is `games`, with all that its records say by team numbers. */
export function readTeams(
  records: Records,
  { players, games, field }: { players: readonly PlayerRecord[]; games: Crosstable; field: Field },
  findings: Findings,
): OfTeams {
  const teams = readSquads(records, field.ids, findings);
  const rounds = field.paired;
  const meetings = findings.hasErrors ? [] : readMeetings(records, { teams, players, rounds }, findings);
  const cells = new Map(players.map(({ player, cells }) => [player.id, cells]));
  const sidesByRound = (findings.hasErrors ? [] : meetings).map((byTeam, index) => {
    const cellOf: Side['cellOf'] = (player) => cells.get(player)?.[index];
    const sides = teams.flatMap(({ team }) => {
      const meeting = byTeam.get(team.id);
      return meeting ? { team, meeting, cellOf } : [];
    });
    return new Map(sides.map((side) => [side.team.id, side]));
  });
  const fielded = sidesByRound.flatMap((sides) => [...sides.values()].map((side) => participantsOf(side).length));
  const mostFielded =
    fielded.length > 0 ? Math.max(...fielded) : Math.min(...teams.map(({ team }) => team.squad.length));
  const colours = readColours(records, mostFielded, findings);
  const matches = sidesByRound.flatMap((sides, index) =>
    [...sides.values()].flatMap((side): TrfMatch | [] => {
      const other = sides.get(side.meeting.opponent);
      return other && +side.team.id < +other.team.id ? readMatch(index + 1, [side, other], colours, findings) : [];
    }),
  );

  const system = systemOf(records, games.system, teams.length, meetings);
  const { statesPrimary, ...terms } = readTerms(records, { boards: colours.length, board: games.scoring }, findings);
  const teamField = { ...field, ids: new Set(teams.map(({ team }) => team.id)), mostRounds: MOST_ROUNDS[system] };
  const entries = new Map(teams.map(({ team }) => [team.id, Array<RoundEntry | null>(rounds).fill(null)]));
  const note = (team: string, round: number, entry: RoundEntry): void => {
    const own = entries.get(team);
    if (own && round <= rounds) own[round - 1] ??= entry;
  };
  for (const match of matches)
    for (const side of [0, 1] as const) note(match.teams[side], match.round, entryOfMatch(match, side, games.scoring));
  for (const [index, team] of readPairingByes(records).entries())
    note(team, index + 1, { type: 'bye', bye: 'pairing' });
  const absences = readAbsences(records, teamField, findings);
  for (const { player, round, bye } of absences) note(player, round, { type: 'bye', bye });
  for (const { team } of system === 'swiss' ? teams : [])
    for (let round = 1; round <= rounds; round++) {
      const own = team.squad.map((player) => cells.get(player)?.[round - 1]?.entry);
      const bye = BYES.find((kind) => own.some((entry) => entry?.type === 'bye' && entry.bye === kind)) ?? 'zero';
      note(team.id, round, { type: 'bye', bye });
    }

  const table: Crosstable = {
    ...terms,
    system,
    plannedRounds: games.plannedRounds,
    players: [...entries].map(([id, own]) => ({ id, rating: null, rounds: own })),
  };
  if (!findings.hasErrors) checkTotals(records, teams, table, terms.teams, findings);
  const virtual = [...records('250', 'XXA'), ...records('192').filter(({ text }) => /baku/i.test(text))];
  for (const { line, code } of virtual) findings.omit('team-acceleration', line, code);
  return {
    teams: {
      list: teams.map(({ team }) => team),
      colours,
      matches,
      table,
      statesPrimary,
      accelerated: virtual.length > 0,
    },
    comingByes: absences.filter(({ round }) => round > rounds),
    forbidden: readForbidden(records, teamField, findings),
    initialColour: readInitialColour(records, table, findings),
    tiebreaks: readTiebreaks(records, findings, true),
    acceleration: [],
  };
}
