import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { MatchDice, RollCount, RollCounts } from '@scorebook/contracts';
import { factOf, isSharedEvent, match, streamOf } from '@scorebook/domain';
import { Database, EventStore, type RawRow } from '@scorebook/event-store';
import { Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { playRefusal } from '@scorebook/server-play';
import { stepsOf, type MatchStep } from './event-steps';
import type { RollCountsEntity } from './roll-counts.entity';
import { ALL_ROLLS, ROLLS, thrownIn } from './rolls.projection';

function serverRollIn({ event, after }: MatchStep): MatchDice['rolls'] {
  const thrown = isSharedEvent(event) ? null : thrownIn(factOf(event));
  if (thrown?.n === undefined || !after.dice) return [];
  const { n, seat = null, dice } = thrown;
  const { commitments, links } = after.dice;
  return [{ n, seat, dice: [...dice], game: after.games, seed: commitments.length - 1, made: links.latest }];
}

function chainIn({ event }: MatchStep): MatchDice['chains'] {
  if (!isSharedEvent(event) || (event.type !== 'match.player-ready' && event.type !== 'match.dice-chained')) return [];
  const { seat, chain } = event.data;
  return chain ? [{ seat, commitment: chain, committedAt: event.at }] : [];
}

export class GetMatchDice extends Query<MatchDice> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetMatchDice)
export class GetMatchDiceHandler implements IQueryHandler<GetMatchDice> {
  constructor(private readonly store: EventStore) {}

  async execute({ id }: GetMatchDice): Promise<MatchDice> {
    const steps = stepsOf(match, null, await this.store.readStream(streamOf(match, id)));
    const state = steps.at(-1)?.after;
    if (!state) throw playRefusal('match-not-found');
    const { dice } = state;
    if (!dice || state.origin !== 'online') return { seeds: [], playerSeeds: [null, null], rolls: [], chains: [] };
    const commitments = steps.filter(({ event }) => ['match.created', 'match.dice-recommitted'].includes(event.type));
    return {
      seeds: commitments.map(({ event }, index) => ({
        commitment: dice.commitments[index] ?? '',
        committedAt: event.at,
        seed: dice.serverSeeds?.[index] ?? null,
      })),
      playerSeeds: [...dice.playerSeeds],
      rolls: steps.flatMap(serverRollIn),
      chains: steps.flatMap(chainIn),
    };
  }
}

export class GetRollCounts extends Query<RollCounts> {
  /** Without a player, the whole club's. */
  constructor(readonly player?: string) {
    super();
  }
}

@QueryHandler(GetRollCounts)
export class GetRollCountsHandler implements IQueryHandler<GetRollCounts> {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly views: Views,
  ) {}

  async execute({ player }: GetRollCounts): Promise<RollCounts> {
    await this.views.current(ROLLS);
    // Raw: it sums the arrays element by element.
    const rows = await this.database.query<RawRow<RollCountsEntity, 'source' | 'counts'>>(
      `SELECT source, ARRAY[${ALL_ROLLS.map((_, at) => `sum(counts[${at + 1}])::integer`).join()}] AS counts
       FROM roll_counts ${player ? 'WHERE player = ANY($1)' : ''} GROUP BY source`,
      player ? [await this.people.idsOf(player)] : [],
    );
    const of = (source: keyof RollCounts): RollCount[] =>
      ALL_ROLLS.map((dice, at) => ({ dice, count: rows.find((row) => row.source === source)?.counts[at] ?? 0 }));
    return { server: of('server'), reported: of('reported') };
  }
}
