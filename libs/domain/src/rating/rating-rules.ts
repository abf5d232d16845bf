import {
  RATING_RULES_VERSION as rulesVersion,
  RATING_SYSTEMS,
  type OutsideRating,
  type RatingSystemName,
} from '@scorebook/competition';
import { ok, refuser, type Game, type Result } from '@scorebook/games-core';
import type { Aggregate, DomainEvent } from '../aggregate';
import type { English } from '../messages';

/** Ratings are kept apart for each game and variant. */
export interface Pool {
  readonly kind: string;
  readonly variant: string;
}

export type RatingRulesEvent =
  | DomainEvent<
      'ratings.system-chosen',
      { readonly kind: string; readonly system: RatingSystemName; readonly rulesVersion?: number }
    >
  | DomainEvent<'ratings.start-set', Pool & { readonly player: string; readonly start: OutsideRating | null }>;

export type ChosenSystems = Readonly<Record<string, RatingSystemName>>;

export const RATING_RULES_ID = 'club';

export const ratingRules: Aggregate<ChosenSystems, RatingRulesEvent> = {
  category: 'ratings',
  evolve: (state, { type, data }) =>
    type === 'ratings.system-chosen' ? { ...state, [data.kind]: data.system } : (state ?? {}),
};

const refuse = refuser<English, 'rating'>('rating', {
  'rating-system-not-offered': 'rule',
});

export function systemsOffered({ ratingSystems }: Game): RatingSystemName[] {
  return ratingSystems.flatMap((name) => RATING_SYSTEMS.filter((known) => known === name));
}

export function systemOf(game: Game, chosen?: RatingSystemName): RatingSystemName {
  return chosen ?? systemsOffered(game)[0] ?? 'glicko2';
}

export function chooseSystem(
  state: ChosenSystems | null,
  game: Game,
  system: RatingSystemName,
): Result<RatingRulesEvent[]> {
  const offered = systemsOffered(game);
  if (!offered.includes(system)) return refuse('rating-system-not-offered', { system, systems: offered.join(', ') });
  const { kind } = game;
  return ok(
    system === systemOf(game, state?.[kind])
      ? []
      : [{ type: 'ratings.system-chosen', data: { kind, system, rulesVersion } }],
  );
}
