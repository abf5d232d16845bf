import type { Entrant, RoundEntry, Scoring } from '../crosstable';
import type { TrfPlayer, TrfTournament } from './model';
import { noteLines } from './notes';
import { columnRating, ownRatingLines } from './own-ratings';
import { PLAYER_COLUMNS, type PlayerField } from './player-record';
import { tenthsScored } from './points-column';
import { DATE_RECORDS, TEXT_RECORDS } from './read-details';
import { formatCell } from './round-cell';
import { teamLines } from './teams/write-teams';
import { fitsColumns, settingsOfTrf16, settingsOfTrf2026, type StartNumbers } from './write-settings';
import { fitted, oneLine, pointsColumn } from './write-text';
import { typeOf } from './write-type';

export type TrfEdition = 'trf16' | 'trf2026';

const LEFT_ALIGNED: readonly string[] = ['name', 'federation', 'born'];

function slashed(date: string | null | undefined): string {
  return date?.replaceAll('-', '/') ?? '';
}

function headerLines(tournament: TrfTournament): string[] {
  const { details, table, players } = tournament;
  const fide = new Map(players.map(({ id, fideRating }) => [id, fideRating]));
  const values: [string, string | undefined][] = [
    [TEXT_RECORDS.name, details.name],
    [TEXT_RECORDS.city, details.city],
    [TEXT_RECORDS.federation, details.federation],
    [DATE_RECORDS.startDate, slashed(details.startDate)],
    [DATE_RECORDS.endDate, slashed(details.endDate)],
    ['062', String(table.players.length)],
    ['072', String(table.players.filter(({ id, rating }) => columnRating(rating, fide.get(id)) !== null).length)],
    ['082', tournament.teams && String(tournament.teams.list.length)],
    ['092', `${tournament.teams ? 'Team' : 'Individual'}: ${typeOf(tournament)[0]}`],
    [TEXT_RECORDS.arbiter, details.arbiter],
    ...(details.deputies ?? []).map((name): [string, string] => ['112', name]),
    [TEXT_RECORDS.timeControl, details.timeControl],
    [TEXT_RECORDS.timeCode, details.timeCode],
  ];
  const dates = (details.roundDates ?? []).map((date) => fitted(slashed(date).slice(2), 8).padStart(10)).join('');
  return [
    ...values.flatMap(([code, text = '']) => (oneLine(text) ? [`${code} ${oneLine(text)}`] : [])),
    ...(dates.trim() ? ['132'.padEnd(PLAYER_COLUMNS.rank[1]) + dates] : []),
  ];
}

function wholeNumber(value: number | null | undefined): string {
  return value && value > 0 ? String(Math.min(Math.round(value), 9999)) : '';
}

/** The record up to its first round. */
function personalColumns(entrant: Entrant, player: TrfPlayer | undefined, number: number, scoring: Scoring): string {
  const fields: Partial<Record<PlayerField, string>> = {
    ...player,
    id: String(number),
    rating: wholeNumber(columnRating(entrant.rating, player?.fideRating)),
    points: pointsColumn(tenthsScored(entrant.rounds, scoring) / 10),
    rank: wholeNumber(player?.rank),
  };
  return Object.entries(PLAYER_COLUMNS).reduce((line, [name, [first, last]]) => {
    const width = last - first + 1;
    const text = fitted(fields[name as PlayerField] ?? '', width);
    return line.padEnd(first - 1) + (LEFT_ALIGNED.includes(name) ? text.padEnd(width) : text.padStart(width));
  }, '001');
}

function playerLines(
  { table, players, comingByes, teams }: TrfTournament,
  numbers: StartNumbers,
  withComingByes: boolean,
): string[] {
  const people = new Map(players.map((player) => [player.id, player]));
  const entries = new Map<string, (RoundEntry | null)[]>(table.players.map(({ id, rounds }) => [id, [...rounds]]));
  for (const { player, round, bye } of withComingByes ? comingByes.filter((each) => fitsColumns(each, table)) : []) {
    const rounds = entries.get(player);
    if (rounds) rounds[round - 1] ??= { type: 'bye', bye };
  }
  const unopposed = new Set(
    teams?.matches.flatMap(({ round, boards }) =>
      boards.flatMap(({ players: seats }) => (seats.includes(null) ? `${round} ${seats[0] ?? seats[1]}` : [])),
    ),
  );
  return table.players.map((entrant, index) => {
    const rounds = Array.from(entries.get(entrant.id) ?? [], (entry) => entry ?? null);
    const cells = rounds.map((entry, round) =>
      entry?.type === 'bye' && entry.bye === 'full' && unopposed.has(`${round + 1} ${entrant.id}`)
        ? '  0000 - +'
        : formatCell(entry, (id) => numbers.get(id) ?? 0),
    );
    return personalColumns({ ...entrant, rounds }, people.get(entrant.id), index + 1, table.scoring) + cells.join('');
  });
}

/** Start numbers follow the table's order, whatever the ids. Lines end in CR LF, which suits readers of either. */
export function writeTrf(tournament: TrfTournament, edition: TrfEdition): string {
  const numbers: StartNumbers = new Map(tournament.table.players.map(({ id }, index) => [id, index + 1]));
  const { teams } = tournament;
  // Byes and forbidden pairs go by the numbers of whoever is paired.
  const paired: StartNumbers = teams ? new Map(teams.list.map(({ id }, index) => [id, index + 1])) : numbers;
  const old = edition === 'trf16';
  const records = playerLines(tournament, numbers, old && !teams);
  const lines = [
    ...headerLines(tournament),
    ...(tournament.remarks ?? []).map((remark) => `### ${oneLine(remark)}`),
    ...noteLines(tournament),
    // TRF-16 has no records for a team event's settings.
    ...(old && !teams ? settingsOfTrf16 : settingsOfTrf2026)(tournament, paired),
    ...records,
    ...ownRatingLines(tournament, records),
    ...(teams ? teamLines(teams, numbers, old) : []),
  ];
  return lines.map((line) => `${line}\r\n`).join('');
}
