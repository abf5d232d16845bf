import type { MatchFilter } from '@scorebook/contracts';
import { isCancelled, isDecided, match, type MatchState } from '@scorebook/domain';
import type { EventStore, Projection, Sql } from '@scorebook/event-store';
import { TransitionReader, type Transition } from '@scorebook/server-kernel';
import { bareSummary, type BareSummary } from './match-summaries';
import { sortKeyOf } from './sort-keys';

export const MATCHES = 'matches';

function outcomeOf(state: MatchState): MatchFilter['result'] | null {
  if (!state.result) return null;
  const { winner, reason } = state.result;
  if (!isDecided(state)) return reason === 'unfinished' ? reason : null;
  return winner === null ? 'drawn' : (['first', 'second'] as const)[winner];
}

/** An untimed tournament game can be played online at any moment, but most are played at a table and never are. */
function listed(state: MatchState): BareSummary {
  const summary = bareSummary(state);
  const idle = summary.phase === 'play' && state.fixture !== null && state.clock === null && !state.begun;
  return idle ? { ...summary, phase: 'waiting', games: 0, score: null } : summary;
}

async function saveMatches(tx: Sql, transitions: readonly Transition<MatchState>[]): Promise<void> {
  if (transitions.length === 0) return;
  const rows = transitions
    .filter(({ after }) => !isCancelled(after))
    .map(({ after, position }) => ({
      id: after.id,
      kind: after.game.kind,
      variant: after.settings.variant,
      phase: listed(after).phase,
      first_player: after.players[0],
      second_player: after.players[1],
      tournament: after.fixture?.tournament,
      begun: after.begun,
      outcome: outcomeOf(after),
      played_on: sortKeyOf(after.playedOn),
      position,
      summary: JSON.stringify(listed(after)),
    }));
  await tx.query(`DELETE FROM matches WHERE id = ANY($1)`, [transitions.map(({ after }) => after.id)]);
  await tx.query(`INSERT INTO matches SELECT * FROM json_populate_recordset(NULL::matches, $1)`, [
    JSON.stringify(rows),
  ]);
}

export function matchesProjection(store: EventStore): Projection {
  const reader = new TransitionReader(store, match);
  return {
    name: MATCHES,
    version: 1,
    tables: ['matches'],
    apply: async (events, tx) => saveMatches(tx, await reader.transitions(events, tx)),
  };
}
