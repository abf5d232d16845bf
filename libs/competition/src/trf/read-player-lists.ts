import type { PlayersInRounds } from '../pairing/model';
import type { Findings } from './findings';
import type { TrfTournament } from './model';
import { reportUnreadable, wordsOf, type Records, type TrfRecord } from './records';
import { BYE_CODES } from './round-cell';

/** What the records that name players and rounds are checked against. */
export interface Field {
  readonly ids: ReadonlySet<string>;
  readonly paired: number;
  /** The planned number of rounds or, failing that, the most that the system allows. */
  readonly lastRound: number;
  readonly mostRounds: number;
}

type Absence = TrfTournament['comingByes'][number];

export function wholeNumbers(words: readonly string[]): number[] | undefined {
  return words.every((word) => /^\d{1,4}$/.test(word)) ? words.map(Number) : undefined;
}

export function knownPlayers(
  record: TrfRecord,
  numbers: readonly number[],
  field: Field,
  findings: Findings,
): string[] {
  // Some programs fill unused places with zeros.
  const players = [...new Set(numbers)].filter((number) => number > 0).map(String);
  const unknown = players.find((player) => !field.ids.has(player));
  if (unknown === undefined) return players;
  findings.add('unknown-player', record.line, { record: record.code, player: unknown });
  return [];
}

export function readForbidden(records: Records, field: Field, findings: Findings): PlayersInRounds[] {
  const inFileOrder = records('XXP', '260').toSorted((first, second) => first.line - second.line);
  return inFileOrder.flatMap((record) => {
    const numbers = wholeNumbers(wordsOf(record));
    const [firstRound = 0, lastRound = 0, ...named] =
      record.code === 'XXP' ? [1, field.lastRound, ...(numbers ?? [])] : (numbers ?? []);
    if (!numbers || firstRound < 1 || lastRound < firstRound) {
      reportUnreadable(record, findings);
      return [];
    }
    const players = knownPlayers(record, named, field, findings);
    return players.length > 1 ? [{ players, firstRound, lastRound }] : [];
  });
}

/** The absences of 240 and XXZ, for past rounds as well as coming ones. */
export function readAbsences(records: Records, field: Field, findings: Findings): Absence[] {
  return records('240', 'XXZ').flatMap((record) => {
    const [code, ...words] = record.code === 'XXZ' ? ['Z', `${field.paired + 1}`, ...wordsOf(record)] : wordsOf(record);
    if (code === undefined) return [];
    const bye = (['full', 'half', 'zero'] as const).find((kind) => BYE_CODES[kind] === code.toUpperCase());
    const [round = 0, ...named] = wholeNumbers(words) ?? [];
    if (!bye || round < 1) reportUnreadable(record, findings);
    else if (round <= field.mostRounds) {
      return knownPlayers(record, named, field, findings).map((player) => ({ player, round, bye }));
    } else findings.add('too-many-rounds', record.line, { count: round, limit: field.mostRounds });
    return [];
  });
}
