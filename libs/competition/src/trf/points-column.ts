import { pointsFor, toTenths, type ByeKind, type RoundEntry, type Scoring } from '../crosstable';
import type { Findings } from './findings';
import type { PlayerRecord } from './player-record';

type Rounds = readonly (RoundEntry | null)[];

export function tenthsScored(rounds: Rounds, scoring: Scoring): number {
  return rounds.reduce((sum, entry) => sum + toTenths(pointsFor(entry, scoring)), 0);
}

/** The byes that make up the missing tenths, with as few full points as will do. */
function byesWorth(missing: number, most: number, { win, draw }: Scoring): ByeKind[] | undefined {
  for (let full = 0; full <= most; full++) {
    const rest = missing - full * toTenths(win);
    const half = rest === 0 ? 0 : rest / toTenths(draw);
    if (Number.isInteger(half) && half >= 0 && full + half <= most) {
      return [...Array<ByeKind>(half).fill('half'), ...Array<ByeKind>(full).fill('full')];
    }
  }
  return undefined;
}

/** Checks a player's rounds against the points column, and returns them with any byes that explain a difference. */
export function reconcilePoints(
  { line, player, points, cells }: PlayerRecord,
  rounds: Rounds,
  event: { readonly scoring: Scoring; readonly paired: number; readonly inPlay: boolean },
  findings: Findings,
): Rounds {
  if (points === undefined) return rounds;
  const { scoring, paired, inPlay } = event;
  const upTo = (round: number): number => tenthsScored(rounds.slice(0, round), scoring);
  // Programs differ on whether the column includes the round in play, and byes that are entered ahead.
  const ends = [paired, paired + 1, rounds.length, ...(inPlay ? [paired - 1] : [])];
  if (ends.some((round) => upTo(round) === toTenths(points))) return rounds;

  const uncoded = cells.flatMap((cell, index) => (cell.uncoded && index < paired ? [index] : []));
  const byes = byesWorth(toTenths(points) - upTo(paired), uncoded.length, scoring);
  if (!byes) {
    findings.add('points-differ', line, { player: player.id, stated: points, counted: upTo(paired) / 10 });
    return rounds;
  }
  return rounds.map((entry, index) => {
    const bye = byes[uncoded.indexOf(index)];
    if (!bye) return entry;
    const inferred = { type: 'bye', bye } as const;
    findings.add('bye-inferred', line, { player: player.id, round: index + 1, points: pointsFor(inferred, scoring) });
    return inferred;
  });
}
