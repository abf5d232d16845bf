import { isCancelled, isDecided, match, sortKeyOf, type MatchState } from '@scorebook/domain';
import type { EventStore, Projection, Sql } from '@scorebook/event-store';
import { TransitionReader, type Transition } from '@scorebook/server-kernel';
import { Any } from 'typeorm';
import { bareSummary, type BareSummary } from './match-summaries';
import { MatchEntity } from './match.entity';

export const MATCHES = 'matches';

function outcomeOf(state: MatchState): MatchEntity['outcome'] {
  if (!state.result) return null;
  const { winner, reason } = state.result;
  if (!isDecided(state)) return reason === 'unfinished' ? reason : null;
  return winner === null ? 'drawn' : (['first', 'second'] as const)[winner];
}

/** An untimed tournament game is listed as waiting until its first move, since most are played at a real board. */
function listed(state: MatchState): BareSummary {
  const summary = bareSummary(state);
  const idle = summary.phase === 'play' && state.fixture !== null && state.clock === null && !state.begun;
  return idle ? { ...summary, phase: 'waiting', games: 0, score: null } : summary;
}

function rowOf({ after, position }: Transition<MatchState>): MatchEntity {
  const summary = listed(after);
  return {
    id: after.id,
    kind: after.game.kind,
    variant: after.settings.variant,
    phase: summary.phase,
    firstPlayer: after.players[0],
    secondPlayer: after.players[1],
    tournament: after.fixture?.tournament ?? null,
    begun: after.begun,
    outcome: outcomeOf(after),
    playedOn: sortKeyOf(after.playedOn),
    position,
    summary,
  };
}

async function saveMatches(tx: Sql, transitions: readonly Transition<MatchState>[]): Promise<void> {
  if (transitions.length === 0) return;
  const matches = tx.repository(MatchEntity);
  const listedBefore = transitions.filter(({ before }) => before !== null).map(({ after }) => after.id);
  if (listedBefore.length > 0) await matches.delete({ id: Any(listedBefore) });
  await matches.insertMany(transitions.filter(({ after }) => !isCancelled(after)).map(rowOf));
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
