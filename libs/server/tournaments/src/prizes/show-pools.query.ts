import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Pools } from '@scorebook/contracts';
import type { TournamentState } from '@scorebook/domain';
import {
  latePayers,
  NO_PRIZES,
  payersOf,
  payoutsOf,
  poolLabelKey,
  prizeList,
  type PrizeListState,
} from '@scorebook/prizes';
import { SharedAnswers, SharedReads, Streams, Texts, type SharedAnswer } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { currentStandings } from '../views/current-standings';
import { lookUpEntrants } from '../views/entrant-names';
import { TournamentViews } from '../views/tournament-views';

export class ShowPools extends Query<SharedAnswer<Pools>> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(ShowPools)
export class ShowPoolsHandler implements IQueryHandler<ShowPools> {
  private readonly lists = new SharedReads((id) => this.streams.load(prizeList, id));

  constructor(
    private readonly answers: SharedAnswers,
    private readonly people: People,
    private readonly streams: Streams,
    private readonly texts: Texts,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ id }: ShowPools): Promise<SharedAnswer<Pools>> {
    const { state, hash, stamp } = await this.tournaments.read(id);
    const { state: list, head } = await this.lists.read(id);
    const view = { name: ['pools', id], inputs: [hash, stamp, head.version], confidential: true };
    return this.answers.get(view, () => this.pools(state, list ?? NO_PRIZES));
  }

  private async pools(state: TournamentState, { poolsRevision: revision, pools }: PrizeListState): Promise<Pools> {
    const { id, status, partners } = state;
    const common = { revision, closed: status !== 'draft', final: status === 'finished' };
    if (pools.length === 0) return { ...common, open: [], items: [] };
    const standings = status === 'draft' ? [] : currentStandings(state);
    const entrant = await lookUpEntrants(this.people, state);
    const labels = await this.texts.find<string>(pools.map(({ number }) => poolLabelKey(id, number)));
    const items = pools.map((pool) => {
      const paid = payersOf(state, pool).map(entrant);
      return {
        number: pool.number,
        label: labels.get(poolLabelKey(id, pool.number)) ?? '',
        stake: pool.stakeCents / 100,
        shares: [...pool.shares],
        paid,
        total: (pool.stakeCents * paid.length) / 100,
        payouts: payoutsOf(state, standings, pool).map(({ player, cents }) => ({
          player: entrant(player),
          amount: cents / 100,
          each: partners && Math.floor(cents / 2) / 100,
        })),
      };
    });
    return { ...common, open: latePayers(state), items };
  }
}
