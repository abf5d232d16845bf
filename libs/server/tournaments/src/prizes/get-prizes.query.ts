import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Prizes } from '@scorebook/contracts';
import { standingsOf, tournament, type Actor } from '@scorebook/domain';
import { Streams, Texts } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { tournamentRefusal } from '../refusals';
import { NO_PRIZES, prizeList, prizeWinners, wordingKey, type PrizeWording } from './prize-list';

export class GetPrizes extends Query<Prizes> {
  constructor(
    readonly id: string,
    readonly viewer: Actor | null = null,
  ) {
    super();
  }
}

@QueryHandler(GetPrizes)
export class GetPrizesHandler implements IQueryHandler<GetPrizes> {
  constructor(
    private readonly people: People,
    private readonly streams: Streams,
    private readonly texts: Texts,
  ) {}

  async execute({ id, viewer }: GetPrizes): Promise<Prizes> {
    const state = await this.streams.stateOf(tournament, id);
    if (!state || state.status === 'discarded') throw tournamentRefusal('tournament-not-found');
    const { revision, rules } = (await this.streams.stateOf(prizeList, id)) ?? NO_PRIZES;
    const standings = state.status === 'draft' ? [] : standingsOf(state);
    const ranks = new Map(standings.map(({ player, rank }) => [player, rank]));
    const winners = prizeWinners(state, standings, rules);
    const person = await this.people.lookUp(winners.flat());
    const wordings = await this.texts.find<PrizeWording>(rules.map((_, index) => wordingKey(id, index)));
    // The label of a special prize may well name its winner.
    for (const [index, rule] of viewer ? [] : rules.entries())
      if (rule.type === 'special' && rule.player !== null && (await this.people.publicFaces([rule.player])).anyChild)
        wordings.delete(wordingKey(id, index));
    return {
      revision,
      final: state.status === 'finished',
      items: rules.map((rule, index) => ({
        ...(wordings.get(wordingKey(id, index)) ?? { label: null, value: null }),
        rule,
        winners: (winners[index] ?? []).map((player) => ({ ...person(player), rank: ranks.get(player) ?? null })),
      })),
    };
  }
}
