import { withLot, type Lots } from '@scorebook/ledger';
import type { TournamentEvent } from './events';
import { findFixture, type FixtureState, type TournamentState } from './state';

export function lotOfMatch({ id, seated }: Pick<FixtureState, 'id' | 'seated'>): string {
  return `${id} ${seated?.toSorted().join(' ')}`;
}

/** The lot that an event reveals. The others than a match's are named `draw` and `ties`. */
export function lotIn(
  state: TournamentState,
  { type, data }: TournamentEvent,
): { name: string; lot?: string | null; nextLot?: string } | null {
  if (type === 'tournament.drawn') return { name: 'draw', lot: data.seed, nextLot: data.nextLot };
  if (type === 'tournament.lot-drawn') return { ...data, name: 'ties' };
  const result = type === 'tournament.result-recorded' ? data : type === 'tournament.team-match-scored' && data.result;
  const fixture = result && result.lot !== undefined && findFixture(state, result.fixture);
  return fixture ? { ...result, name: lotOfMatch(fixture) } : null;
}

export function lotsAfter(state: TournamentState, event: TournamentEvent): Lots {
  const drawn = lotIn(state, event);
  return drawn?.lot ? withLot(state.lots, drawn.name, drawn.lot, drawn.nextLot) : state.lots;
}
