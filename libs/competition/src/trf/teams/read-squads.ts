import type { Findings } from '../findings';
import { MOST_TEAMS } from '../limits';
import type { TrfTeam } from '../model';
import { alignments } from '../player-record';
import { wholeNumbers } from '../read-player-lists';
import { parsePoints, reportUnreadable, type Records, type TrfRecord } from '../records';

/** First and last column, counted from 1. */
export const TEAM_COLUMNS = {
  id: [5, 7],
  name: [9, 40],
  matchPoints: [55, 60],
  gamePoints: [62, 67],
  rank: [69, 71],
  squad: [73, Infinity],
} as const;
export const OLD_TEAM_COLUMNS = { name: [5, 36], squad: [37, Infinity] } as const;

export interface TeamRecord {
  readonly line: number;
  readonly team: TrfTeam;
  readonly matchPoints?: number;
  readonly gamePoints?: number;
}

/** Undefined where the numbers do not stand in their columns. */
function parse(columns: string | string[], { code, line }: TrfRecord, position: number): TeamRecord | undefined {
  const field = ([first, last]: readonly [number, number]): string => [...columns.slice(first - 1, last)].join('');
  const old = code === '013';
  const { name, squad: listed } = old ? OLD_TEAM_COLUMNS : TEAM_COLUMNS;
  const squad = wholeNumbers(field(listed).match(/\S+/g) ?? [])?.filter((number) => number > 0);
  if (!squad) return undefined;
  const team = { name: field(name).trim().normalize('NFC'), squad: squad.map(String) };
  if (old) return { line, team: { id: String(position), ...team } };

  const [id = 0, rank = 0] =
    wholeNumbers([field(TEAM_COLUMNS.id).trim(), field(TEAM_COLUMNS.rank).trim() || '0']) ?? [];
  const totals = [field(TEAM_COLUMNS.matchPoints).trim(), field(TEAM_COLUMNS.gamePoints).trim()];
  const [matchPoints, gamePoints] = totals.map(parsePoints);
  const slipped = [61, 68, 72].some((column) => field([column, column]).trim() !== '');
  if (id === 0 || slipped || totals.some((text) => text !== '' && parsePoints(text) === undefined)) return undefined;
  return { line, team: { id: String(id), ...team, ...(rank > 0 && { rank }) }, matchPoints, gamePoints };
}

/** In order of pairing numbers. The old records count only where there are no new ones. */
export function readSquads(records: Records, players: ReadonlySet<string>, findings: Findings): TeamRecord[] {
  const lines = records('310').length > 0 ? records('310') : records('013');
  const excess = lines[MOST_TEAMS];
  if (excess) findings.add('too-many-teams', excess.line, { count: lines.length, limit: MOST_TEAMS });
  const [teams, listedOn] = [new Map<string, TeamRecord>(), new Map<string, number>()];
  for (const [index, record] of excess ? [] : lines.entries()) {
    const { line, code } = record;
    const read = alignments(record.text)
      .map((columns) => parse(columns, record, index + 1))
      .find((each) => each !== undefined);
    const earlier = read && teams.get(read.team.id);
    if (!read) reportUnreadable(record, findings);
    else if (earlier) findings.add('duplicate-team', line, { team: read.team.id, otherLine: earlier.line });
    else teams.set(read.team.id, read);
    for (const player of read?.team.squad ?? []) {
      const otherLine = listedOn.get(player);
      if (!players.has(player)) findings.add('unknown-player', line, { record: code, player });
      else if (otherLine) findings.add('player-in-two-teams', line, { player, otherLine });
      listedOn.set(player, line);
    }
  }
  return [...teams.values()].sort((first, second) => +first.team.id - +second.team.id);
}
