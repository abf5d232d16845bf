import type { Findings } from '../findings';
import type { PlayerRecord } from '../player-record';
import { wholeNumbers } from '../read-player-lists';
import { reportUnreadable, wordsOf, type Records, type TrfRecord } from '../records';
import type { TeamRecord } from './read-squads';

/** What a file says of one team in one round in which it had an opponent. */
export interface Meeting {
  readonly opponent: string;
  /** Where the opponent is first named. */
  readonly line: number;
  /** From a 300 record. Null is an empty board. */
  lineUp?: { readonly players: readonly (string | null)[]; readonly line: number };
  /** From a 330 record, which names the white team first. */
  forfeit?: { readonly white: string; readonly by: readonly string[]; readonly line: number };
}

/** By round from the first, and then by team. */
export type Meetings = readonly ReadonlyMap<string, Meeting>[];

const FORFEITS: Readonly<Record<string, readonly number[]>> = { '+-': [1], '-+': [0], '--': [0, 1] };

/** Who met whom, by the games, the line-ups and the forfeited matches. They all have to agree. */
export function readMeetings(
  records: Records,
  { teams, players, rounds }: { teams: readonly TeamRecord[]; players: readonly PlayerRecord[]; rounds: number },
  findings: Findings,
): Meetings {
  const teamOf = new Map(teams.flatMap(({ team }) => team.squad.map((player) => [player, team.id])));
  const ids = new Set(teams.map(({ team }) => team.id));
  const meetings = Array.from({ length: rounds }, () => new Map<string, Meeting>());

  function meet(round: number, team: string, opponent: string, line: number): Meeting {
    const known = meetings[round - 1]?.get(team) ?? { opponent, line };
    meetings[round - 1]?.set(team, known);
    if (known.opponent !== opponent)
      findings.add('team-meets-two', line, { round, team, opponent, other: known.opponent, otherLine: known.line });
    return known;
  }

  /** Nothing for a round that is still to be paired. */
  function meetAsStated(record: TrfRecord, [round = 0, ...named]: readonly number[]): Meeting[] {
    const [first = '', second = ''] = named.map(String);
    const unknown = [first, second].find((team) => !ids.has(team));
    if (round < 1 || named.length < 2 || first === second) reportUnreadable(record, findings);
    else if (unknown !== undefined) findings.add('unknown-team', record.line, { record: record.code, team: unknown });
    else if (round <= rounds) return [meet(round, first, second, record.line), meet(round, second, first, record.line)];
    return [];
  }

  for (const { line, player, cells } of players)
    for (const [index, { entry }] of cells.entries()) {
      if (!entry || entry.type === 'bye') continue;
      const [round, team, opponent] = [index + 1, teamOf.get(player.id), teamOf.get(entry.opponent)];
      if (!team) findings.add('player-without-team', line, { player: player.id, round });
      else if (team === opponent)
        findings.add('team-mates-meet', line, { round, player: player.id, opponent: entry.opponent });
      else if (opponent) meet(round, team, opponent, line);
    }
  for (const record of records('300')) {
    const numbers = wholeNumbers(wordsOf(record)) ?? [];
    const [own] = meetAsStated(record, numbers);
    if (own)
      own.lineUp = { players: numbers.slice(3).map((number) => (number ? String(number) : null)), line: record.line };
  }
  for (const record of records('330')) {
    const [code = '', ...words] = wordsOf(record);
    const [losers, numbers] = [FORFEITS[code], wholeNumbers(words) ?? []];
    const sides = numbers.slice(1).map(String);
    const forfeit = {
      white: sides[0] ?? '',
      by: losers?.flatMap((side) => sides[side] ?? []) ?? [],
      line: record.line,
    };
    for (const meeting of meetAsStated(record, losers ? numbers : [])) meeting.forfeit = forfeit;
  }
  return meetings;
}
