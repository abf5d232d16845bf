import { SEASON_POINT, type SeasonRules } from '@scorebook/competition';
import { ok, type Result } from '@scorebook/games-core';
import { chooseGame } from '../game-choice';
import { refuseInSeason as refuse } from './refusals';
import type { SeasonEvent, SeasonSetup, SeasonState } from './season';

export type KnownTournaments = ReadonlyMap<string, { readonly name: string; readonly kind: string }>;

function checkPoints({ points, otherPoints }: SeasonRules): Result<null> {
  if (!points[0]) return refuse('season-no-points');
  for (const [index, above] of points.entries()) {
    const next = points[index + 1];
    if (next === undefined && otherPoints > above)
      return refuse('season-other-points', {
        place: index + 1,
        points: otherPoints / SEASON_POINT,
        above: above / SEASON_POINT,
      });
    if (next !== undefined && next > above)
      return refuse('season-points-rise', {
        place: index + 2,
        points: next / SEASON_POINT,
        above: above / SEASON_POINT,
      });
  }
  return ok(null);
}

function checkPlan({ planned, rules: { best, minimum }, tournaments: { length: count } }: SeasonSetup): Result<null> {
  if (planned === null) return ok(null);
  if (best !== null && best > planned) return refuse('season-best-over-planned', { best, planned });
  if (minimum > planned) return refuse('season-minimum-over-planned', { minimum, planned });
  return count > planned ? refuse('season-over-planned', { count, planned }) : ok(null);
}

function checkTournaments({ kind, tournaments }: SeasonSetup, known: KnownTournaments): Result<null> {
  for (const [index, id] of tournaments.entries()) {
    const found = known.get(id);
    if (!found) return refuse('season-unknown-tournament', { number: index + 1 });
    if (kind !== null && found.kind !== kind) return refuse('season-other-game', { tournament: found.name });
  }
  return ok(null);
}

/** Creates a season, or replaces the set-up of one. `edition` is the one that the arbiter last saw. */
export function setUpSeason(
  state: SeasonState | null,
  asked: SeasonSetup,
  known: KnownTournaments,
  edition?: number,
): Result<SeasonEvent[]> {
  if (state && edition !== undefined && edition !== state.edition) return refuse('season-changed');
  const data = { ...asked, categories: [...new Set(asked.categories)], tournaments: [...new Set(asked.tournaments)] };
  const game = data.kind === null ? ok(null) : chooseGame({ kind: data.kind });
  for (const check of [game, checkPoints(data.rules), checkPlan(data), checkTournaments(asked, known)])
    if (!check.ok) return check;
  return ok([{ type: state ? 'season.changed' : 'season.created', data }]);
}

export function discardSeason({ revisions }: SeasonState): Result<SeasonEvent[]> {
  return revisions.length > 0 ? refuse('season-published') : ok([{ type: 'season.discarded', data: {} }]);
}
