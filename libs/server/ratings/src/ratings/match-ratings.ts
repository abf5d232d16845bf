import { Injectable } from '@nestjs/common';
import type { MatchRatings as Rated } from '@scorebook/contracts';
import { isMemberId, whyUnrated, type MatchState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { SEATS } from '@scorebook/games-core';
import { Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { careersBefore, systemIn } from './careers';
import { dayOfTurn, endOfDay, poolKey } from './pools';
import { rateResult } from './rerate';
import { ResultEntity } from './result.entity';
import { RESULTS } from './results.projection';
import { survivorOf } from './survivors';

/** Computes a match's rating changes from the two players' careers just before it. */
@Injectable()
export class MatchRatings {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly views: Views,
  ) {}

  /** The state need not have been committed, as in a preview. */
  async of(state: MatchState): Promise<Rated> {
    const { database } = this;
    const { game, settings, playedOn } = state;
    await this.views.settled(RESULTS);
    const system = await systemIn(database, game.kind);
    const players = [
      await survivorOf(database, state.players[0]),
      await survivorOf(database, state.players[1]),
    ] as const;
    const unrated = players.every(isMemberId) || state.oneDevice ? whyUnrated(state) : 'guest';
    if (unrated) return { system, unrated, changes: [] };

    const stored = await database.repository(ResultEntity).findOneBy({ id: state.id });
    const turn = stored && dayOfTurn(stored.turn) === playedOn ? stored.turn : endOfDay(playedOn);
    const careers = await careersBefore(
      database,
      poolKey({ kind: game.kind, variant: settings.variant }),
      players,
      turn,
    );
    const result = { turn, length: settings.length, winner: state.result?.winner ?? null };
    const changes = rateResult(result, [careers.of(players[0]), careers.of(players[1])]);
    const person = await this.people.lookUp(players);
    return {
      system,
      unrated,
      changes: SEATS.map((seat) => {
        const { before, after, working } = changes[seat];
        return { player: person(players[seat]), before, after, working };
      }),
    };
  }
}
