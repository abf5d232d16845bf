import {
  dayHeld,
  latestRevisions,
  placingsOf,
  revisionsOf,
  season,
  SEASON_RULES_VERSION,
  tournament,
  type SeasonState,
} from '@scorebook/domain';
import type { EventStore, Projection, Sql } from '@scorebook/event-store';
import { TransitionReader } from '@scorebook/server-kernel';
import { PlacingsEntity } from './placings.entity';
import { SeasonPlaceEntity, type BarePlace } from './season-place.entity';
import { SeasonEntity, type BareSeason } from './season.entity';

export const PLACINGS = 'placings';
export const SEASONS = 'seasons';

/** Each tournament's final places, which are null until it finishes. */
export function placingsProjection(store: EventStore): Projection {
  const reader = new TransitionReader(store, tournament);
  return {
    name: PLACINGS,
    // A list must be made by the rules that it names, so new rules work out all places again.
    version: 4 + SEASON_RULES_VERSION,
    tables: ['placings'],
    async apply(events, tx) {
      for (const { after, firstPosition: position } of await reader.transitions(events, tx)) {
        const { id, kind, status } = after;
        const rows = tx.repository(PlacingsEntity);
        const cancelled = after.cancellation !== null;
        const placings = status === 'finished' && !cancelled ? placingsOf(after) : null;
        if (status === 'discarded') await rows.delete({ tournament: id });
        else
          await rows.upsert({ tournament: id, position, kind, day: dayHeld(after) ?? '', placings, cancelled }, [
            'tournament',
          ]);
      }
    },
  };
}

export function summaryOf(state: SeasonState): BareSeason {
  const { id, kind, planned, tournaments } = state;
  const final = revisionsOf(state, { kind: null, category: null }).at(-1)?.final;
  return { id, kind, planned, tournamentCount: tournaments.length, status: final ? 'final' : 'running' };
}

async function savePlaces(tx: Sql, state: SeasonState): Promise<void> {
  const places = latestRevisions(state).flatMap(({ kind, category, revision, final, rows }) => {
    const of = rows.filter(({ rank }) => rank !== null).length;
    return rows.flatMap(({ player, rank, total }) => {
      if (rank === null) return [];
      const place: BarePlace = { kind, category, revision, rank, of, total, final, title: final && rank === 1 };
      return { season: state.id, player, place };
    });
  });
  await tx.repository(SeasonPlaceEntity).delete({ season: state.id });
  await tx.repository(SeasonPlaceEntity).insertMany(places);
}

export function seasonsProjection(store: EventStore): Projection {
  const reader = new TransitionReader(store, season);
  return {
    name: SEASONS,
    version: 1,
    tables: ['seasons', 'season_places'],
    async apply(events, tx) {
      for (const { before, after, firstPosition } of await reader.transitions(events, tx)) {
        if (after.discarded) {
          await tx.repository(SeasonEntity).delete({ id: after.id });
          continue;
        }
        const published = new Set(latestRevisions(after).flatMap(({ tournaments }) => tournaments));
        const row = {
          id: after.id,
          position: firstPosition,
          summary: summaryOf(after),
          publishedTournaments: [...published],
        };
        await tx.repository(SeasonEntity).upsert(row, ['id']);
        if (after.revisions !== before?.revisions) await savePlaces(tx, after);
      }
    },
  };
}
