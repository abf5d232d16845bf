import { setImmediate } from 'node:timers/promises';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { PlacesByRound } from '@scorebook/contracts';
import { completeRounds, standingsOf, tournament, type TournamentState } from '@scorebook/domain';
import { Streams } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { tournamentRefusal } from '../refusals';

type Ranks = ReadonlyMap<string, number>;

/** A large Swiss takes a while, so other requests may run between the rounds. */
async function ranksByRound(state: TournamentState): Promise<Ranks[]> {
  const ranks: Ranks[] = [];
  for (let round = 1, last = completeRounds(state); round <= last; round++) {
    ranks.push(new Map(standingsOf(state, round).map(({ player, rank }) => [player, rank])));
    await setImmediate();
  }
  return ranks;
}

export class GetPlacesByRound extends Query<PlacesByRound> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetPlacesByRound)
export class GetPlacesByRoundHandler implements IQueryHandler<GetPlacesByRound> {
  /** Every phone in the hall asks about the same state. */
  private readonly known = new WeakMap<TournamentState, Promise<Ranks[]>>();

  constructor(
    private readonly people: People,
    private readonly streams: Streams,
  ) {}

  async execute({ id }: GetPlacesByRound): Promise<PlacesByRound> {
    const state = await this.streams.stateOf(tournament, id);
    if (!state || state.status === 'discarded') throw tournamentRefusal('tournament-not-found');
    const working = this.known.get(state) ?? ranksByRound(state);
    this.known.set(state, working);
    const ranks = await working;
    const players = [...(ranks.at(-1)?.keys() ?? [])];
    const person = await this.people.lookUp(players);
    return {
      rounds: ranks.length,
      rows: players.map((player) => ({
        player,
        name: person(player).name,
        places: ranks.map((round) => round.get(player) ?? null),
      })),
    };
  }
}
