import type { SeasonPlace, SeasonSummary } from '@scorebook/contracts';
import {
  dayHeld,
  latestRevisions,
  placingsOf,
  revisionsOf,
  season,
  tournament,
  type SeasonState,
} from '@scorebook/domain';
import type { EventStore, Projection, Sql } from '@scorebook/event-store';
import { TransitionReader } from '@scorebook/server-kernel';

export const PLACINGS = 'placings';
export const SEASONS = 'seasons';

export type BareSeason = Omit<SeasonSummary, 'name'>;
export type BarePlace = Omit<SeasonPlace, 'season'>;

/** Each tournament's final places, which are null until it finishes. */
export function placingsProjection(store: EventStore): Projection {
  const reader = new TransitionReader(store, tournament);
  return {
    name: PLACINGS,
    version: 4,
    tables: ['placings'],
    async apply(events, tx) {
      for (const { after, firstPosition } of await reader.transitions(events, tx)) {
        const placings = after.status === 'finished' ? JSON.stringify(placingsOf(after)) : null;
        if (after.status === 'discarded') await tx.query(`DELETE FROM placings WHERE tournament = $1`, [after.id]);
        else
          await tx.query(
            `INSERT INTO placings (tournament, position, kind, day, placings) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (tournament) DO UPDATE SET kind = $3, day = $4, placings = $5`,
            [after.id, firstPosition, after.kind, dayHeld(after) ?? '', placings],
          );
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
      return { season: state.id, player, place: JSON.stringify(place) };
    });
  });
  await tx.query(`DELETE FROM season_places WHERE season = $1`, [state.id]);
  await tx.query(`INSERT INTO season_places SELECT * FROM json_populate_recordset(NULL::season_places, $1)`, [
    JSON.stringify(places),
  ]);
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
          await tx.query(`DELETE FROM seasons WHERE id = $1`, [after.id]);
          continue;
        }
        const published = new Set(latestRevisions(after).flatMap(({ tournaments }) => tournaments));
        await tx.query(
          `INSERT INTO seasons (id, position, summary, published_tournaments) VALUES ($1, $2, $3, $4)
           ON CONFLICT (id) DO UPDATE SET summary = $3, published_tournaments = $4`,
          [after.id, firstPosition, JSON.stringify(summaryOf(after)), [...published]],
        );
        if (after.revisions !== before?.revisions) await savePlaces(tx, after);
      }
    },
  };
}
