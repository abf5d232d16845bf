import {
  parseTiebreak,
  rankPlayers,
  suitsRoundRobin,
  TEAM_TIEBREAKS,
  TIEBREAKS,
  tiebreaksFor,
  type Crosstable,
  type RankedPlayer,
  type TeamPoints,
  type Tiebreak,
  type TrfTournament,
} from '@scorebook/competition';
import { complain, forEachTrf, type TrfFile, type TrfOptions } from './trf-files';

export interface StandingsOptions extends TrfOptions {
  readonly tiebreaks?: string;
}

const NAME_COLUMN = 2;

/** Ranks the players or teams of TRF files and returns the exit code. */
export async function runStandings(files: readonly string[], options: StandingsOptions): Promise<number> {
  const asked = options.tiebreaks?.split(/[\s,]+/).filter(Boolean);
  const unknown = asked?.find((code) => !parseTiebreak(code, [...TIEBREAKS, ...TEAM_TIEBREAKS]));
  if (unknown !== undefined) {
    complain(
      `"${unknown}" is not a tie-break. The codes are ${TIEBREAKS.join(', ')}; for teams, ${TEAM_TIEBREAKS.join(', ')}.`,
    );
    return 2;
  }
  return forEachTrf(files, options, (input) => {
    const table = tableOf(input.tournament);
    const [listed, known] = [asked ?? input.tournament.tiebreaks, tiebreaksFor(table.teams)];
    const foreign = listed.find((code) => !parseTiebreak(code, known));
    if (foreign) {
      const message = `${foreign} is not a tie-break for ${table.teams ? 'teams' : 'players'}. Theirs are ${known.join(', ')}.`;
      return { error: { code: 'tiebreak-not-for-event', message } };
    }
    const tiebreaks = listed.flatMap((code) => parseTiebreak(code, known) ?? []);
    const unsuited = table.system === 'round-robin' ? tiebreaks.filter((code) => !suitsRoundRobin(code)) : [];
    if (unsuited.length > 0) complain(`${input.file}: warning: a round robin has no value for ${unsuited.join(', ')}.`);
    const rows = rankPlayers(table, tiebreaks);
    return { lines: options.json ? jsonLines(input, rows) : plainTable(input, rows, [...new Set(tiebreaks)]) };
  });
}

/** The table without the players whose games were annulled. Only Scorebook's own files name those, in a note. */
function tableOf(tournament: TrfTournament): Crosstable {
  const [{ table }, { notes }] = [tournament.teams ?? tournament, tournament];
  const annulled = new Set([notes?.['annulled'] ?? []].flat().map(String));
  const players = table.players
    .filter(({ id }) => !annulled.has(id))
    .map((player) => ({
      ...player,
      penalty: penaltyOf(notes, player.id),
      rounds: player.rounds.map((entry) =>
        entry?.type !== 'bye' && annulled.has(entry?.opponent ?? '') ? null : entry,
      ),
    }));
  return { ...table, players };
}

/** Only Scorebook's own files have a team's penalties, in a note and in tenths. */
function penaltyOf(notes: TrfTournament['notes'], team: string): TeamPoints {
  const { penalties } = (notes?.['teams'] ?? {}) as { penalties?: unknown };
  const own = [penalties ?? []]
    .flat()
    .filter((each): each is unknown[] => Array.isArray(each) && String(each[0]) === team);
  const total = (column: number): number => own.reduce((sum, each) => sum + (Number(each[column]) || 0), 0) / 10;
  return { matchPoints: total(1), gamePoints: total(2) };
}

function jsonLines({ file }: TrfFile, rows: readonly RankedPlayer[]): string[] {
  return rows.map(({ player, rank, points, team, tiebreaks }) =>
    JSON.stringify(
      team
        ? { file, team: Number(player), rank, ...team, tiebreaks }
        : { file, startNo: Number(player), rank, points, tiebreaks },
    ),
  );
}

/** A column's values, all with as many decimals as any of them needs. */
function figures(values: readonly (number | null | undefined)[]): string[] {
  const decimals = Math.max(0, ...values.map((value) => String(value).split('.')[1]?.length ?? 0));
  return values.map((value) => value?.toFixed(decimals) ?? '-');
}

function plainTable(
  { file, tournament }: TrfFile,
  rows: readonly RankedPlayer[],
  tiebreaks: readonly Tiebreak[],
): string[] {
  const { details, players, table, teams } = tournament;
  const names = new Map((teams?.list ?? players).map(({ id, name }) => [id, name]));
  const columns = [
    ['Rank', ...rows.map(({ rank }) => String(rank))],
    ['No', ...rows.map(({ player }) => player)],
    ['Name', ...rows.map(({ player }) => names.get(player) ?? '')],
    ...(teams
      ? [
          ['MP', ...figures(rows.map(({ team }) => team?.matchPoints))],
          ['GP', ...figures(rows.map(({ team }) => team?.gamePoints))],
        ]
      : [['Points', ...figures(rows.map(({ points }) => points))]]),
    ...tiebreaks.map((code) => [code, ...figures(rows.map((row) => row.tiebreaks[code]))]),
  ].map((cells, index) => {
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) => (index === NAME_COLUMN ? cell.padEnd(width) : cell.padStart(width)));
  });
  const round = table.players[0]?.rounds.length ?? 0;
  const inPlay = table.players.some(({ rounds }) => rounds.some((entry) => entry?.type === 'game' && !entry.outcome));
  const stage = round === 0 ? 'before round 1' : `after round ${round}${inPlay ? ', with games unfinished' : ''}`;
  return [
    `${file}: ${[details.name, stage].filter(Boolean).join(', ')}`,
    ...Array.from({ length: rows.length + 1 }, (_, line) => columns.map((cells) => cells[line]).join('  ')),
    '',
  ];
}
