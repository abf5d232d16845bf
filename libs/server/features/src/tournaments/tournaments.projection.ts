import type { TournamentSummary } from '@scorebook/contracts';
import { championOf, standingsOf, tournament, type TournamentState } from '@scorebook/domain';
import type { EventStore, Projection } from '@scorebook/event-store';
import { StreamFolder } from '../platform/stream-folder';

export const TOURNAMENTS = 'tournaments';

export type BareTournament = Omit<TournamentSummary, 'name' | 'winner'> & { readonly winner: string | null };

function summaryOf(state: TournamentState, status: BareTournament['status']): BareTournament {
  const { id, kind, variant, format, players, lengths, createdAt } = state;
  return {
    id,
    kind,
    variant,
    format,
    status,
    playerCount: players.length,
    rounds: lengths.length,
    winner: championOf(state),
    createdAt,
  };
}

export function tournamentsProjection(store: EventStore): Projection {
  const folder = new StreamFolder(store, tournament);
  return {
    name: TOURNAMENTS,
    version: 2,
    tables: ['tournaments'],
    async apply(events, tx) {
      for (const { after, firstPosition } of await folder.transitions(events, tx)) {
        if (after.status === 'discarded') {
          await tx.query(`DELETE FROM tournaments WHERE id = $1`, [after.id]);
          continue;
        }
        await tx.query(
          `INSERT INTO tournaments (id, position, summary, state, standings) VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (id) DO UPDATE SET summary = $3, state = $4, standings = $5`,
          [
            after.id,
            firstPosition,
            ...[summaryOf(after, after.status), after, standingsOf(after)].map((value) => JSON.stringify(value)),
          ],
        );
      }
    },
  };
}
