import { setImmediate } from 'node:timers/promises';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { PlacesByRound } from '@scorebook/contracts';
import { standingsOf, type TournamentState } from '@scorebook/domain';
import { completeRounds } from '@scorebook/rounds';
import { SharedAnswers, type SharedAnswer } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { TournamentViews } from '../views/tournament-views';
import { lookUpEntrants } from '../views/entrant-names';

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

export class ShowPlacesByRound extends Query<SharedAnswer<PlacesByRound>> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(ShowPlacesByRound)
export class ShowPlacesByRoundHandler implements IQueryHandler<ShowPlacesByRound> {
  constructor(
    private readonly answers: SharedAnswers,
    private readonly people: People,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ id }: ShowPlacesByRound): Promise<SharedAnswer<PlacesByRound>> {
    const { state, hash, stamp } = await this.tournaments.read(id);
    return this.answers.get({ name: ['places', id], inputs: [hash, stamp] }, () => this.places(state));
  }

  private async places(state: TournamentState): Promise<PlacesByRound> {
    const ranks = await ranksByRound(state);
    const players = [...(ranks.at(-1)?.keys() ?? [])];
    const person = await lookUpEntrants(this.people, state, players);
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
