import { isLoss, pointsFor, toTenths, type RoundEntry, type Scoring } from '../crosstable';
import type { Float, PairingRequest, PlayersInRounds } from './model';

/** In tenths. An unfinished game counts as a draw. */
export function earned(entry: RoundEntry | null, scoring: Scoring): number {
  return toTenths(entry?.type === 'game' && entry.outcome === null ? scoring.draw : pointsFor(entry, scoring));
}

export function isPairingBye(entry: RoundEntry | null): boolean {
  return entry?.type === 'bye' && entry.bye === 'pairing';
}

/** C2: the pairing's bye, or a win's points without playing. */
export function barsBye(entry: RoundEntry | null, scoring: Scoring): boolean {
  return isPairingBye(entry) || (entry?.type !== 'game' && earned(entry, scoring) >= toTenths(scoring.win));
}

export function holdsIn(round: number, span: PlayersInRounds): boolean {
  return span.firstRound <= round && round <= span.lastRound;
}

/** In tenths. Where spans overlap, the last one counts. */
export function virtualPointsIn(round: number, request: PairingRequest): Map<string, number> {
  const spans = request.method === 'dutch' ? request.acceleration.filter((span) => holdsIn(round, span)) : [];
  return new Map(spans.flatMap((span) => span.players.map((id) => [id, toTenths(span.points)] as const)));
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
      return [id, isPairingBye(entry) || earned(entry, scoring) > toTenths(scoring.loss) ? 'down' : null];
    }),
  );
}
