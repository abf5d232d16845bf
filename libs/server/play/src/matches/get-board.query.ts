import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { MatchBoard } from '@scorebook/contracts';
import { gamesOf, match, phaseOf, streamOf, type Actor, type MatchEvent, type MatchState } from '@scorebook/domain';
import { EventStore } from '@scorebook/event-store';
import { Streams } from '@scorebook/server-kernel';
import { LRUCache } from 'lru-cache';
import { playRefusal } from '../refusals';
import { GetMatch } from './get-match.query';

type Facts = NonNullable<MatchBoard['facts']>;

const CACHED_MATCHES = 20;

export class GetBoard extends Query<MatchBoard> {
  constructor(
    readonly id: string,
    readonly viewer: Actor | null,
  ) {
    super();
  }
}

@QueryHandler(GetBoard)
export class GetBoardHandler implements IQueryHandler<GetBoard> {
  /** After a ruling or a restart, every page of a match asks at once. */
  private readonly facts = new LRUCache<MatchState, Facts>({
    max: CACHED_MATCHES,
    ignoreFetchAbort: true,
    fetchMethod: (state) => this.readFacts(state),
  });

  constructor(
    private readonly queries: QueryBus,
    private readonly store: EventStore,
    private readonly streams: Streams,
  ) {}

  async execute({ id, viewer }: GetBoard): Promise<MatchBoard> {
    const state = await this.streams.stateOf(match, id);
    if (!state) throw playRefusal('match-not-found');
    const [shown, facts] = await Promise.all([
      this.queries.execute(new GetMatch(id, viewer, state.version)),
      phaseOf(state) === 'play' ? this.facts.forceFetch(state) : null,
    ]);
    return { match: shown, rulesVersion: state.game.rulesVersion, facts };
  }

  private async readFacts({ id, game, version }: MatchState): Promise<Facts> {
    const events = await this.store.readStream(streamOf(match, id), { throughVersion: version });
    return gamesOf(game, events as readonly unknown[] as MatchEvent[]).flatMap(({ facts }) => facts as Facts);
  }
}
