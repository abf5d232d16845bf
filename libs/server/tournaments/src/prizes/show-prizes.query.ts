import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Prizes } from '@scorebook/contracts';
import { personsOf, type Actor, type TournamentState } from '@scorebook/domain';
import { SharedAnswers, SharedReads, Streams, Texts, today, type SharedAnswer } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { currentStandings } from '../views/current-standings';
import { TournamentViews } from '../views/tournament-views';
import { NO_PRIZES, prizeList, prizeWinners, wordingKey, type PrizeListState, type PrizeWording } from './prize-list';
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
    private readonly people: People,
    private readonly streams: Streams,
    private readonly texts: Texts,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ id, viewer }: ShowPrizes): Promise<SharedAnswer<Prizes>> {
    const { state, hash, stamp } = await this.tournaments.read(id);
    const list = (await this.lists.read(id)) ?? NO_PRIZES;
    const view = {
      name: ['prizes', id, viewer !== null],
      // Who is a child goes by the day.
      inputs: [hash, stamp, list.revision, today()],
      confidential: viewer !== null && list.rules.some(({ type }) => type === 'special'),
    };
    return this.answers.get(view, () => this.prizes(state, list, viewer !== null));
  }

  private async prizes(
    state: TournamentState,
    { revision, rules }: PrizeListState,
    signedIn: boolean,
  ): Promise<Prizes> {
    const { id, status } = state;
    if (rules.length === 0) return { revision, final: status === 'finished', items: [] };
    const standings = status === 'draft' ? [] : currentStandings(state);
    const ranks = new Map(standings.map(({ player, rank }) => [player, rank]));
    const winners = prizeWinners(state, standings, rules);
    const person = await lookUpEntrants(this.people, state, winners.flat());
    const wordings = await this.texts.find<PrizeWording>(rules.map((_, index) => wordingKey(id, index)));
    // The label of a special prize may well name its winner.
    for (const [index, rule] of signedIn ? [] : rules.entries())
      if (
        rule.type === 'special' &&
        rule.player !== null &&
        (await this.people.publicFaces(personsOf(state, rule.player))).anyChild
      )
        wordings.delete(wordingKey(id, index));
    return {
      revision,
      final: status === 'finished',
      items: rules.map((rule, index) => ({
        ...(wordings.get(wordingKey(id, index)) ?? { label: null, value: null }),
        rule,
        winners: (winners[index] ?? []).map((player) => ({ ...person(player), rank: ranks.get(player) ?? null })),
      })),
    };
  }
}
