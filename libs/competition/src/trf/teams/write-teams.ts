import { tableIn } from '../../team-scores';
import type { Crosstable, TeamTerms } from '../../crosstable';
import type { TrfMatch, TrfTeams, TrfTournament } from '../model';
import { tenthsScored } from '../points-column';
import { BYE_CODES } from '../round-cell';
import type { StartNumbers } from '../write-settings';
import { column, fitted, pointsColumn } from '../write-text';

/** In words for 092, and as a code for 192. */
export function teamTypeOf(
  { system, teams: terms }: Crosstable,
  schedule: TrfTournament['schedule'],
): [string, string] {
  if (schedule === 'custom') return ['Custom Round-Robin', 'CUSTOM_TEAM_ROUNDROBIN'];
  if (system === 'round-robin')
    return schedule ? ['Double Round-Robin', 'FIDE_TEAM_DOUBLEROUNDROBIN'] : ['Round-Robin', 'FIDE_TEAM_ROUNDROBIN'];
  const scores = terms?.primary === 'gamePoints' ? ['GP', 'MP'] : ['MP', 'GP'];
  const type = terms?.colourPreferences === 'none' ? [] : [`TYPE${terms?.colourPreferences}`];
  return ['Swiss-System', ['FIDE_TEAM', ...type, ...scores.slice(0, terms?.coloursBySecondary ? 2 : 1)].join('_')];
}

function squadLines({ list, table }: TrfTeams, terms: TeamTerms, numbers: StartNumbers, old: boolean): string[] {
  const tables = [tableIn('matchPoints', table, terms), tableIn('gamePoints', table, terms)];
  return list.map(({ name, rank, squad }, index) => {
    const players = squad.map((player) => column(numbers.get(player) ?? 0, 4)).join(' ');
    if (old) return `013 ${fitted(name, 32).padEnd(32)}${players}`.trimEnd();
    const totals = tables.map(({ players: teams, scoring }) =>
      column((tenthsScored(teams[index]?.rounds ?? [], scoring) / 10).toFixed(1), 7),
    );
    const head = `310${column(index + 1, 4)} ${fitted(name, 32)}`.padEnd(53);
    return `${head}${totals.join('')}${column(rank ?? '', 4)}  ${players}`.trimEnd();
  });
}

/** Only where a reader could not tell the boards from the squads' order. */
function lineUpLines(match: TrfMatch, { list }: TrfTeams, teams: StartNumbers, numbers: StartNumbers): string[] {
  const sides = ([0, 1] as const).map((side) => {
    const lineUp = match.boards.map(({ players }) => players[side]);
    const squad = list[(teams.get(match.teams[side]) ?? 0) - 1]?.squad ?? [];
    const named = [match.teams[side], match.teams[1 - side] ?? ''].map((team) => column(teams.get(team) ?? 0, 4));
    const players = lineUp.map((player) => column(player === null ? '0000' : (numbers.get(player) ?? 0), 5));
    const usual = String(lineUp) === String(squad.filter((player) => lineUp.includes(player)));
    return usual ? [] : [`300${column(match.round, 4)}${named.join('')}${players.join('')}`];
  });
  return match.unnumbered || match.forfeitedBy ? [] : sides.flat();
}

/** The records of a team event, beside its players'. `old` is for the 013 lines of TRF-16. */
export function teamLines(teams: TrfTeams, numbers: StartNumbers, old: boolean): string[] {
  const { table, matches, colours } = teams;
  const { scoring, teams: terms, players: rows } = table;
  if (!terms) throw new Error('The table is not one of teams.');
  const teamNumbers: StartNumbers = new Map(rows.map(({ id }, index) => [id, index + 1]));
  const rounds = Array.from({ length: rows[0]?.rounds.length ?? 0 }, (_, index) => index);
  const having = (bye: string, index: number): string[] =>
    rows.flatMap(({ rounds: { [index]: entry } }, at) =>
      entry?.type === 'bye' && entry.bye === bye ? `${at + 1}` : [],
    );
  const points = { TW: scoring.win, TD: scoring.draw, TL: scoring.loss };
  const pairingByes = rounds.map((index) => column(having('pairing', index)[0] ?? '', 4)).join('');

  return [
    `352 ${colours}`,
    `362 ${Object.entries(points)
      .map(([key, value]) => key + pointsColumn(value))
      .join('   ')}`,
    ...squadLines(teams, terms, numbers, old),
    ...rounds.flatMap((index) =>
      (['full', 'half', 'zero'] as const).flatMap((bye) => {
        const listed = having(bye, index).map((team) => column(team, 5));
        return listed.length > 0 ? `240 ${BYE_CODES[bye]}${column(index + 1, 4)}${listed.join('')}` : [];
      }),
    ),
    ...matches.flatMap((match) => lineUpLines(match, teams, teamNumbers, numbers)),
    ...(table.system === 'swiss'
      ? [
          `320 ${pointsColumn(scoring.pairingBye)} ${pointsColumn(terms.gameScoring.pairingBye)}${pairingByes}`.trimEnd(),
        ]
      : []),
    ...matches.flatMap(({ round, teams: sides, forfeitedBy }) => {
      if (!forfeitedBy) return [];
      const code = sides.map((team) => (forfeitedBy.includes(team) ? '-' : '+')).join('');
      return `330 ${code}${column(round, 4)}${sides.map((team) => column(teamNumbers.get(team) ?? 0, 4)).join('')}`;
    }),
  ];
}
