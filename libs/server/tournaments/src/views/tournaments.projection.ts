import type { TournamentSummary } from '@scorebook/contracts';
import { championOf, standingsOf, tournament, traitsOf, type Standing, type TournamentState } from '@scorebook/domain';
import type { EventStore, Projection } from '@scorebook/event-store';
import { TransitionReader } from '@scorebook/server-kernel';

export const TOURNAMENTS = 'tournaments';

export type BareTournament = Omit<TournamentSummary, 'name' | 'winner'> & { readonly winner: string | null };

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
          await tx.query(`DELETE FROM tournaments WHERE id = $1`, [after.id]);
          continue;
        }
        const standings = standingsOf(after);
        await tx.query(
          `INSERT INTO tournaments (id, position, version, summary, standings) VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (id) DO UPDATE SET version = $3, summary = $4, standings = $5`,
          [
            after.id,
            firstPosition,
            version,
            JSON.stringify(summaryOf(after, after.status, standings)),
            JSON.stringify(standings),
          ],
        );
      }
    },
  };
}
