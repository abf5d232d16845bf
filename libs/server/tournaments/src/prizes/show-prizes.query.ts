import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Payout, Prizes } from '@scorebook/contracts';
import { personsOf, type Actor, type TournamentState } from '@scorebook/domain';
import {
  NO_PRIZES,
  prizeList,
  sharesWon,
  totalOf,
  winnersOf,
  wordingKey,
  type PrizeListState,
  type PrizeWording,
  type Qualified,
} from '@scorebook/prizes';
import { SharedAnswers, SharedReads, Streams, Texts, today, type SharedAnswer } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { currentStandings } from '../views/current-standings';
import { TournamentViews } from '../views/tournament-views';
import { PrizeCategories } from '../prize-list/prize-categories';
import { lookUpEntrants } from '../views/entrant-names';

export class ShowPrizes extends Query<SharedAnswer<Prizes>> {
  constructor(
    readonly id: string,
    readonly viewer: Actor | null,
  ) {
    super();
  }
}

@QueryHandler(ShowPrizes)
export class ShowPrizesHandler implements IQueryHandler<ShowPrizes> {
  private readonly lists = new SharedReads((id) => this.streams.stateOf(prizeList, id));

  constructor(
    private readonly answers: SharedAnswers,
    private readonly categories: PrizeCategories,
    private readonly people: People,
    private readonly streams: Streams,
    private readonly texts: Texts,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ id, viewer }: ShowPrizes): Promise<SharedAnswer<Prizes>> {
    const { state, hash, stamp } = await this.tournaments.read(id);
    const list = (await this.lists.read(id)) ?? NO_PRIZES;
    const qualified = await this.categories.of(state, list.rules);
    const view = {
      name: ['prizes', id, viewer !== null],
      // Who is a child goes by the day.
      inputs: [hash, stamp, list.revision, today(), JSON.stringify(qualified)],
      confidential: viewer !== null && list.rules.some(({ type }) => type === 'special'),
    };
    return this.answers.get(view, () => this.prizes(state, list, qualified, viewer !== null));
  }

  private async prizes(
    state: TournamentState,
    list: PrizeListState,
    qualified: Qualified,
    signedIn: boolean,
  ): Promise<Prizes> {
    const [{ id, status }, { revision, rules, money }] = [state, list];
    if (rules.length === 0) return { revision, final: status === 'finished', items: [], money: null, payouts: [] };
    const standings = status === 'draft' ? [] : currentStandings(state);
    const ranks = new Map(standings.map(({ player, rank }) => [player, rank]));
    const shares = sharesWon(state, standings, list, qualified);
    const person = await lookUpEntrants(
      this.people,
      state,
      shares.map(({ player }) => player),
    );
    const wordings = await this.texts.find<PrizeWording>(rules.map((_, index) => wordingKey(id, index)));
    // The label of a special prize may well name its winner.
    for (const [index, rule] of signedIn ? [] : rules.entries())
      if (
        rule.type === 'special' &&
        rule.player !== null &&
        (await this.people.publicFaces(personsOf(state, rule.player))).anyChild
      )
        wordings.delete(wordingKey(id, index));
    const winner = (player: string): Payout['winner'] => ({ ...person(player), rank: ranks.get(player) ?? null });
    const amounts = rules.map((_, index) => ({ amount: (money?.cents[index] ?? 0) / 100 || null }));
    const payouts = [...new Set(shares.map(({ player }) => player))].map((player): Payout => {
      const own = shares.filter((share) => share.player === player).map(({ player: _, ...share }) => share);
      return { winner: winner(player), amount: totalOf(own) || null, shares: own };
    });
    return {
      revision,
      final: status === 'finished',
      items: rules.map((rule, index) => ({
        ...(wordings.get(wordingKey(id, index)) ?? { label: null, value: null }),
        amount: amounts[index]?.amount ?? null,
        rule,
        winners: winnersOf(shares, index).map(winner),
      })),
      money: money
        ? {
            currency: money.currency,
            sharing: money.sharing,
            whole: money.whole,
            total: totalOf(amounts),
            paid: totalOf(shares),
          }
        : null,
      payouts: payouts.sort((a, b) => (a.winner.rank ?? 0) - (b.winner.rank ?? 0)),
    };
  }
}
