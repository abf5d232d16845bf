import {
  entryOf,
  fideRatingOf,
  type Details,
  type FideSpeed,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';

/** Before the draw. Those without a FIDE rating keep their estimate. Null if nobody has one. */
export function seedByFide(
  state: TournamentState,
  people: ReadonlyMap<string, { readonly details: Details }>,
  speed: FideSpeed,
): TournamentEvent[] | null {
  const rated = [...people].flatMap(([person, { details }]) => {
    const rating = fideRatingOf(details, speed);
    return rating === null ? [] : [[person, rating] as const];
  });
  if (rated.length === 0) return null;
  const changed = rated.filter(
    ([person, rating]) => rating !== (state.squads ? state.ratings[person] : entryOf(state, person)?.rating),
  );
  return changed.length === 0
    ? []
    : [{ type: 'tournament.ratings-taken', data: { ratings: Object.fromEntries(changed) } }];
}
