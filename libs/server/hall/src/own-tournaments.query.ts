import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { OwnTournaments } from '@scorebook/contracts';
import { entrantOf, entryOf, tournament, traitsOf, type TournamentState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { Streams } from '@scorebook/server-kernel';
import { TournamentEntity, TournamentViews } from '@scorebook/server-tournaments';
import { Raw } from 'typeorm';

/** The final standing is still of interest on the way home. */
const SHOWN_AFTER_MS = 12 * 60 * 60 * 1000;
const NEWEST = 20;

function concerns(state: TournamentState, player: string): boolean {
  const entered = entryOf(state, player) !== undefined;
  if (state.finishedAt !== null) return entered && Date.now() - Date.parse(state.finishedAt) < SHOWN_AFTER_MS;
  if (state.status === 'draft') return state.rules.checkIn;
  // Paired rounds have room for any late-comer; other formats seldom have.
  return (
    entered || state.expected.some((each) => each.player === player) || (state.rules.checkIn && traitsOf(state).paired)
  );
}

/** Lower comes first: a table to go to, then what is running, then what is to come. */
function urgency(state: TournamentState, player: string): number {
  const { status, fixtures } = state;
  if (status !== 'running') return status === 'draft' ? 3 : 4;
  if (!fixtures.some((fixture) => fixture.status === 'open' && fixture.seated?.includes(player))) return 2;
  return traitsOf(state).anyOrder ? 1 : 0;
}

export class ListOwnTournaments extends Query<OwnTournaments> {
  constructor(readonly player: string) {
    super();
  }
}

@QueryHandler(ListOwnTournaments)
export class ListOwnTournamentsHandler implements IQueryHandler<ListOwnTournaments> {
  constructor(
    private readonly database: Database,
    private readonly streams: Streams,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ player }: ListOwnTournaments): Promise<OwnTournaments> {
    await this.tournaments.current();
    const rows = await this.database.repository(TournamentEntity).pick(['id', 'version'], {
      where: [
        { summary: Raw((summary) => `CAST(${summary} AS json) ->> 'status' <> 'finished'`) },
        { id: Raw((id) => `${id} IN (SELECT id FROM tournaments ORDER BY position DESC LIMIT ${NEWEST})`) },
      ],
      order: { position: 'DESC' },
    });
    const own: TournamentState[] = [];
    for (const { id, version } of rows) {
      const state = await this.streams.stateAt(tournament, id, { throughVersion: version });
      if (state && concerns(state, entrantOf(state, player))) own.push(state);
    }
    const [lastFinished] = own
      .flatMap(({ finishedAt }) => finishedAt ?? [])
      .sort()
      .reverse();
    return {
      items: own
        .filter(({ finishedAt }) => finishedAt === null || finishedAt === lastFinished)
        .sort((a, b) => urgency(a, entrantOf(a, player)) - urgency(b, entrantOf(b, player)))
        .map(({ id }) => ({ id })),
    };
  }
}
