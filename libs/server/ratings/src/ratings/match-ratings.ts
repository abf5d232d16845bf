import { Injectable } from '@nestjs/common';
import type { MatchRatingsQuery, MatchRatings as Rated, Speed } from '@scorebook/contracts';
import { isMemberId, whyUnrated, type MatchState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { isPractice, SEATS } from '@scorebook/games-core';
import { dayOfTurn, endOfDay, poolKey, rateResult } from '@scorebook/ratings';
import { Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { systemIn } from './rating-systems';
import { Ratings } from './ratings';
import { ResultEntity } from './result.entity';
import { RESULTS } from './results.projection';
import { kindsApart, speedUnder } from './speeds';
import { survivorOf } from './survivors';

/** Computes a match's rating changes from the two players' careers just before it. */
@Injectable()
export class MatchRatings {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly ratings: Ratings,
    private readonly views: Views,
  ) {}

  /** The state need not have been committed, as in a preview. */
  async of(state: MatchState, query: MatchRatingsQuery = {}): Promise<Rated> {
    const { database } = this;
    const { game, settings, playedOn } = state;
    await this.views.current(RESULTS);
    const players = [
      await survivorOf(database, state.players[0]),
      await survivorOf(database, state.players[1]),
    ] as const;
    const outsider = isPractice(state) ? 'practice' : 'guest';
    const unrated = players.every(isMemberId) || state.oneDevice ? whyUnrated(state) : outsider;
    if (unrated) return { system: await systemIn(database, game.kind), unrated, changes: [] };

    const stored = await database.repository(ResultEntity).findOneBy({ id: state.id });
    const speed = (query.list ? null : await this.listedSpeed(state, stored)) ?? undefined;
    const list = await this.ratings.current(poolKey({ kind: game.kind, variant: settings.variant, speed }));
    const turn = stored && dayOfTurn(stored.turn) === playedOn ? stored.turn : endOfDay(playedOn);
    const result = { turn, length: settings.length, winner: state.result?.winner ?? null };
    const changes = rateResult(result, [list.careerOf(players[0], turn), list.careerOf(players[1], turn)]);
    const person = await this.people.lookUp(players);
    return {
      system: list.system,
      speed,
      unrated,
      changes: SEATS.map((seat) => {
        const { before, after, working } = changes[seat];
        return { player: person(players[seat]), before, after, working };
      }),
    };
  }

  private async listedSpeed(state: MatchState, stored: ResultEntity | null): Promise<Speed | null> {
    const { game, clock, overruled, settings, fixture } = state;
    if (!(await kindsApart(this.database)).has(game.kind)) return null;
    if (stored) return stored.speed;
    const control = (clock ?? overruled?.clock)?.control;
    return speedUnder(this.database, { control, length: settings.length, tournament: fixture?.tournament });
  }
}
