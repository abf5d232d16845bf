import { championOf, standingsOf, tournament, traitsOf, type Standing, type TournamentState } from '@scorebook/domain';
import type { EventStore, Projection } from '@scorebook/event-store';
import { TransitionReader } from '@scorebook/server-kernel';
import { TournamentEntity, type BareTournament } from './tournament.entity';

export const TOURNAMENTS = 'tournaments';

function summaryOf(
  state: TournamentState,
  status: BareTournament['status'],
  standings: readonly Standing[],
): BareTournament {
  const { id, kind, variant, format, players, rules, published, createdAt } = state;
  const rounds = traitsOf(state).openEnded ? published : rules.rounds;
  return {
    id,
    kind,
    variant,
    format,
    status,
    playerCount: players.length,
    rounds,
    published,
    winner: championOf(state, standings),
    createdAt,
  };
}

export function tournamentsProjection(store: EventStore): Projection {
  const reader = new TransitionReader(store, tournament);
  return {
    name: TOURNAMENTS,
    version: 2,
    tables: ['tournaments'],
    async apply(events, tx) {
      for (const { after, firstPosition, version } of await reader.transitions(events, tx)) {
        if (after.status === 'discarded') {
          await tx.repository(TournamentEntity).delete({ id: after.id });
          continue;
        }
        const standings = standingsOf(after);
        const summary = summaryOf(after, after.status, standings);
        await tx
          .repository(TournamentEntity)
          .upsert({ id: after.id, position: firstPosition, version, summary, standings }, ['id']);
      }
    },
  };
}
