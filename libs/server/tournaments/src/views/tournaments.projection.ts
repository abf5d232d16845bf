import { personsIn, tournament } from '@scorebook/domain';
import type { EventStore, Projection } from '@scorebook/event-store';
import { TransitionReader } from '@scorebook/server-kernel';
import { dueTimeOf } from './due-time';
import { summaryOf } from './summary';
import { TournamentEntity } from './tournament.entity';

export const TOURNAMENTS = 'tournaments';

export function tournamentsProjection(store: EventStore): Projection {
  const reader = new TransitionReader(store, tournament);
  return {
    name: TOURNAMENTS,
    version: 3,
    tables: ['tournaments'],
    async apply(events, tx) {
      const rows = tx.repository(TournamentEntity);
      for (const { before, after, firstPosition: position, version } of await reader.transitions(events, tx)) {
        const { id, players } = after;
        const [summary, dueAt] = [summaryOf(after), dueTimeOf(after)];
        if (!summary) await rows.delete({ id });
        else if (before?.players === players && before.squads === after.squads && before.status !== 'discarded')
          await rows.update({ id }, { version, summary, dueAt });
        else await rows.upsert({ id, position, version, summary, players: personsIn(after), dueAt }, ['id']);
      }
    },
  };
}
