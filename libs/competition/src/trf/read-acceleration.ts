import type { PairingRules } from '../pairing/model';
import type { Findings } from './findings';
import { knownPlayers, wholeNumbers, type Field } from './read-player-lists';
import { parsePoints, reportUnreadable, type Records, type TrfRecord } from './records';

type Acceleration = PairingRules['acceleration'];
/** Each player's virtual points, round by round. */
type VirtualPoints = ReadonlyMap<string, (number | undefined)[]>;

/** XXA has a player, and then five columns for each round. */
function readPerPlayer(record: TrfRecord, virtual: VirtualPoints, field: Field, findings: Findings): void {
  const numbers = wholeNumbers([record.text.slice(3, 8).trim()]);
  const points = (record.text.slice(8).match(/.{1,5}/g) ?? []).map((cell) => parsePoints(cell.trim() || '0'));
  if (!numbers || points.includes(undefined)) return reportUnreadable(record, findings);
  for (const player of knownPlayers(record, numbers, field, findings)) {
    virtual.get(player)?.splice(0, Infinity, ...points.slice(0, field.mostRounds));
  }
}

/** 250 has points for a range of rounds and a range of start numbers. Columns 5-8 are for teams. */
function readRange(record: TrfRecord, virtual: VirtualPoints, field: Field, findings: Findings): void {
  const words = record.text.slice(3).trim().split(/\s+/);
  const points = parsePoints(words.at(-5) ?? '');
  const [firstRound = 0, lastRound = 0, first = 0, last = 0] = wholeNumbers(words.slice(-4)) ?? [];
  if (points === undefined || words.length > 6 || firstRound < 1 || lastRound < firstRound || last < first) {
    return reportUnreadable(record, findings);
  }
  for (let number = first; number <= last; number++) {
    const rounds = virtual.get(String(number));
    for (let round = firstRound; rounds && round <= Math.min(lastRound, field.mostRounds); round++) {
      if (rounds[round - 1] !== undefined)
        return findings.add('acceleration-overlap', record.line, { player: number, round });
      rounds[round - 1] = points;
    }
  }
}

/** One group for each stretch of rounds with equal points, so that both kinds of record give the same result. */
function grouped(virtual: VirtualPoints): Acceleration {
  const groups = new Map<string, Acceleration[number] & { players: string[] }>();
  for (const [player, rounds] of virtual) {
    let firstRound = 1;
    for (let lastRound = 1; lastRound <= rounds.length; lastRound++) {
      const points = rounds[lastRound - 1];
      if (points === rounds[lastRound]) continue;
      if (points) {
        const key = [firstRound, lastRound, points].join();
        const group = groups.get(key) ?? { players: [], firstRound, lastRound, points };
        group.players.push(player);
        groups.set(key, group);
      }
      firstRound = lastRound + 1;
    }
  }
  return [...groups.values()].sort((first, second) => first.firstRound - second.firstRound);
}

/** Undefined when the file has no record of virtual points. */
export function readAcceleration(records: Records, field: Field, findings: Findings): Acceleration | undefined {
  const ranges = records('250');
  const used = ranges.length > 0 ? ranges : records('XXA');
  if (used.length === 0) return undefined;
  const virtual: VirtualPoints = new Map([...field.ids].map((id) => [id, []]));
  for (const record of used) (record.code === '250' ? readRange : readPerPlayer)(record, virtual, field, findings);
  return grouped(virtual);
}
