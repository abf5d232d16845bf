import type { Findings } from './findings';
import { knownPlayers, wholeNumbers, type Field } from './read-player-lists';
import { parsePoints, reportUnreadable, type Records, type TrfRecord } from './records';
import { grouped, type Acceleration, type VirtualPoints } from './virtual-points';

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
  for (const [player, rounds] of virtual) {
    if (Number(player) < first || Number(player) > last) continue;
    for (let round = firstRound; round <= Math.min(lastRound, field.mostRounds); round++) {
      if (rounds[round - 1] !== undefined) return findings.add('acceleration-overlap', record.line, { player, round });
      rounds[round - 1] = points;
    }
  }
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
