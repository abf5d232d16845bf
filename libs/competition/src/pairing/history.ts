import { pointsFor, type RoundEntry, type Scoring } from '../crosstable';
import type { Float, PairingRequest, PlayersInRounds } from './model';

/** Points are compared in whole tenths, because sums of fractions such as 0.1 drift. */
export function tenths(points: number): number {
  return Math.round(points * 10);
}

/** In tenths. An unfinished game counts as a draw. */
export function earned(entry: RoundEntry | null, scoring: Scoring): number {
  return tenths(entry?.type === 'game' && entry.outcome === null ? scoring.draw : pointsFor(entry, scoring));
}

export function isLoss(entry: RoundEntry | null): boolean {
  return entry !== null && entry.type !== 'bye' && entry.outcome === 'loss';
}

export function isPairingBye(entry: RoundEntry | null): boolean {
  return entry?.type === 'bye' && entry.bye === 'pairing';
}

/** C2: the pairing's bye, or a win's points without playing. */
export function barsBye(entry: RoundEntry | null, scoring: Scoring): boolean {
  return isPairingBye(entry) || (entry?.type !== 'game' && earned(entry, scoring) >= tenths(scoring.win));
}

export function holdsIn(round: number, span: PlayersInRounds): boolean {
  return span.firstRound <= round && round <= span.lastRound;
}

/** In tenths. Where spans overlap, the last one counts. */
export function virtualPointsIn(round: number, request: PairingRequest): Map<string, number> {
  const spans = request.method === 'dutch' ? request.acceleration.filter((span) => holdsIn(round, span)) : [];
  return new Map(spans.flatMap((span) => span.players.map((id) => [id, tenths(span.points)] as const)));
}

/** What each player was grouped by before a round: points with virtual points, or with lives, minus the losses. */
export function scoresBefore(round: number, request: PairingRequest): Map<string, number> {
  const { players, scoring } = request.table;
  const virtual = virtualPointsIn(round, request);
  const worth = (entry: RoundEntry | null): number =>
    request.method === 'lives' ? -Number(isLoss(entry)) : earned(entry, scoring);
  return new Map(
    players.map(({ id, rounds }) => [
      id,
      rounds.slice(0, round - 1).reduce((sum, entry) => sum + worth(entry), virtual.get(id) ?? 0),
    ]),
  );
}

export function floatBetween(own: number, opponent: number): Float {
  return own === opponent ? null : own > opponent ? 'down' : 'up';
}

/** Empty for a round before the first. */
export function floatsIn(round: number, request: PairingRequest): Map<string, Float> {
  if (round < 1) return new Map();
  const { players, scoring } = request.table;
  const scores = scoresBefore(round, request);
  return new Map(
    players.map(({ id, rounds }): [string, Float] => {
      const entry = rounds[round - 1] ?? null;
      const own = scores.get(id) ?? 0;
      if (entry?.type === 'game') return [id, floatBetween(own, scores.get(entry.opponent) ?? own)];
      return [id, isPairingBye(entry) || earned(entry, scoring) > tenths(scoring.loss) ? 'down' : null];
    }),
  );
}
