import { Injectable } from '@nestjs/common';
import { gamesIn, ratingOf, type Career } from '@scorebook/competition';
import type { Leaderboard, LeaderboardQuery, RatingLists, RatingPool, Staleness } from '@scorebook/contracts';
import { systemsOffered } from '@scorebook/domain';
import { Database, type RawRow } from '@scorebook/event-store';
import { GAMES } from '@scorebook/games';
import { byRating, endOfDay, isListed, LAST_TURN, poolOf } from '@scorebook/ratings';
import { DAY_MS, today, Views } from '@scorebook/server-kernel';
import type { PersonEntity } from '@scorebook/server-people';
import { firstKeyFrom } from '@scorebook/server-play';
import { systemIn } from './rating-systems';
import { Ratings } from './ratings';
import { RESULTS } from './results.projection';
import { keptPool, keptPools, kindsApart } from './speeds';
import type { TallyEntity } from './tally.entity';

const MOVEMENT_DAYS = 30;

/**
 * The members who have a rated game or a starting rating. Raw: sums over a union. Joining the names leaves erased
 * members out; their opponents keep the results.
 */
const LISTED = `SELECT pool, sum(rated) AS rated
  FROM (SELECT pool, player, rated FROM tallies WHERE rated > 0 UNION ALL SELECT pool, player, 0 FROM rating_starts) listed
  JOIN people ON id = player GROUP BY pool, player`;

@Injectable()
export class Leaderboards {
  constructor(
    private readonly database: Database,
    private readonly ratings: Ratings,
    private readonly views: Views,
  ) {}

  async all(): Promise<RatingLists> {
    await this.views.current(RESULTS);
    const pools = await this.database.query<RawRow<TallyEntity, 'pool'> & { players: number; games: number }>(
      `SELECT pool, count(*) AS players, ceil(sum(rated) / 2)::int AS games FROM (${LISTED}) rows
       GROUP BY pool ORDER BY games DESC, pool`,
    );
    const apart = await kindsApart(this.database);
    const systems = GAMES.map(async (game) => ({
      kind: game.kind,
      system: await systemIn(this.database, game.kind),
      offered: systemsOffered(game),
      speedsApart: game.ratedBySpeed && apart.has(game.kind),
    }));
    return {
      systems: await Promise.all(systems),
      items: (await keptPools(this.database, pools)).map(({ pool, ...size }) => ({ ...poolOf(pool), ...size })),
    };
  }

  async of(which: RatingPool, query: LeaderboardQuery & Staleness): Promise<Leaderboard> {
    await this.views.current(RESULTS);
    const pool = await keptPool(this.database, { ...which, speed: query.speed });
    const { on = today(), from, minGames } = query;
    const since = from ?? new Date(Date.parse(on) - MOVEMENT_DAYS * DAY_MS).toISOString().slice(0, 10);
    const { list, updating } = await this.ratings.shown(pool, query);
    // Raw: a collation. Erased members have no name, and so are left out.
    const members = await this.database.query<RawRow<PersonEntity, 'id' | 'name'>>(
      `SELECT id, name FROM people WHERE id = ANY($1) ORDER BY name, id COLLATE "C"`,
      [list.players],
    );
    // Without a day asked for, all results count: a player in a time zone further east can date a game tomorrow.
    const [now, then] = [query.on ? endOfDay(on) : LAST_TURN, firstKeyFrom(since)];
    const hasRating = (player: string, career: Career): boolean => isListed(list, query, player, career);

    const rows = members
      .flatMap(({ id: player, name }) => {
        const [career, earlier] = [list.careerOf(player, now), list.careerOf(player, then)];
        const count = (key: 'won' | 'drawn' | 'lost'): number => career[key] - (from ? earlier[key] : 0);
        const tally = { won: count('won'), drawn: count('drawn'), lost: count('lost') };
        if (!hasRating(player, career) || gamesIn(tally) < minGames) return [];
        const shown = ratingOf(career, on);
        const change = shown.rating - ratingOf(earlier).rating;
        return { player, name, ...shown, ...tally, games: gamesIn(tally), change, lastPlayed: career.lastPlayed };
      })
      .sort((a, b) => b.rating - a.rating);
    const formerly = byRating(
      rows
        .filter(({ player }) => hasRating(player, list.careerOf(player, then)))
        .map(({ player, rating, change }) => ({ player, rating: rating - change })),
    );
    const formerRank = new Map(formerly.map(({ player, rank }) => [player, rank]));
    return {
      ...poolOf(pool),
      system: list.system,
      updating,
      on,
      since,
      rows: byRating(rows).map((row) => {
        const rank = formerRank.get(row.player);
        return { ...row, moved: rank === undefined ? null : rank - row.rank };
      }),
    };
  }
}
