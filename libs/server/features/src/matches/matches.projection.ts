import { countsInTables, isCancelled, isMemberId, match, type MatchState } from '@scorebook/domain';
import type { EventStore, Projection, Sql } from '@scorebook/event-store';
import { SEATS } from '@scorebook/games-core';
import { StreamFolder } from '../platform/stream-folder';
import { bareSummary } from './match-summaries';

export const MATCHES = 'matches';

async function saveMatch(tx: Sql, state: MatchState, position: number): Promise<void> {
  if (isCancelled(state)) return void (await tx.query(`DELETE FROM matches WHERE id = $1`, [state.id]));
  const summary = bareSummary(state);
  await tx.query(
    `INSERT INTO matches (id, kind, phase, first_player, second_player, tournament, begun, played_on, position, summary)
     VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
     ON CONFLICT (id) DO UPDATE SET phase = $3, first_player = $4, second_player = $5, begun = $7, played_on = $8, position = $9, summary = $10`,
    [
      state.id,
      summary.kind,
      summary.phase,
      ...state.players,
      state.fixture?.tournament ?? null,
      state.begun,
      state.playedOn,
      position,
      JSON.stringify(summary),
    ],
  );
}

/** Adds a match to the club table, or with `sign` -1 takes it out again, which is how a correction counts. */
async function tally(tx: Sql, state: MatchState | null, sign: 1 | -1): Promise<void> {
  if (!state || !countsInTables(state)) return;
  const winner = state.result?.winner ?? null;
  for (const seat of SEATS.filter((each) => isMemberId(state.players[each]))) {
    const counts = [winner === seat, winner === null, winner !== null && winner !== seat].map((applies) =>
      applies ? sign : 0,
    );
    const key = [state.players[seat], state.game.kind];
    await tx.query(
      `INSERT INTO club_table AS t (player, kind, won, drawn, lost) VALUES ($1, $2, $3, $4, $5)
       ON CONFLICT (player, kind) DO UPDATE SET won = t.won + $3, drawn = t.drawn + $4, lost = t.lost + $5`,
      [...key, ...counts],
    );
    if (sign < 0)
      await tx.query(`DELETE FROM club_table WHERE player = $1 AND kind = $2 AND won + drawn + lost = 0`, key);
  }
}

export function matchesProjection(store: EventStore): Projection {
  const folder = new StreamFolder(store, match);
  return {
    name: MATCHES,
    version: 1,
    tables: ['matches', 'club_table'],
    async apply(events, tx) {
      for (const { before, after, position } of await folder.transitions(events, tx)) {
        await saveMatch(tx, after, position);
        await tally(tx, before, -1);
        await tally(tx, after, 1);
      }
    },
  };
}
