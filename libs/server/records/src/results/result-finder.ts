import { Injectable } from '@nestjs/common';
import { match, type ChosenGame, type HandResult, type PlayOrder } from '@scorebook/domain';
import { Database, type RawRow } from '@scorebook/event-store';
import type { SeatedMatch } from '@scorebook/records';
import { LostRace, Streams, Views, type UnitOfWork } from '@scorebook/server-kernel';
import { MATCHES, type MatchEntity } from '@scorebook/server-play';
import { PlayOrders } from '../imports/stored/play-orders';
import { REPORTS } from './reports.projection';
import type { ResultReportEntity } from './result-report.entity';

const MOST_LISTED = 200;

interface Row extends RawRow<MatchEntity | ResultReportEntity, 'id'> {
  readonly first: string;
  readonly second: string;
}

/**
 * Matches or reports, with their players' ids after any merges. There is no row if a player was erased, or the two were
 * merged into one. Raw: it joins `people` twice, and is used in a union.
 */
function seatedRows(table: 'matches' | 'result_reports', where: string): string {
  return `
    SELECT m.id, first, second FROM ${table} m
    JOIN (SELECT id, coalesce(merged_into, id) AS first FROM people) a ON a.id = first_player
    JOIN (SELECT id, coalesce(merged_into, id) AS second FROM people) b ON b.id = second_player
    WHERE first <> second AND ${where}`;
}

const OF_PAIR = `first = ANY($1) AND second = ANY($1)`;

/** Finds the matches and open reports that a typed-in result may be a duplicate of. */
@Injectable()
export class ResultFinder {
  constructor(
    private readonly database: Database,
    private readonly orders: PlayOrders,
    private readonly streams: Streams,
    private readonly views: Views,
  ) {}

  /**
   * These players' matches and open reports in this game on this day, oldest first. Tournament games that are dated
   * only by that month count too. A match of two pairs is never a game of their first persons.
   */
  async sameDay(
    unit: UnitOfWork,
    { game, settings }: ChosenGame,
    { players, playedOn }: HandResult,
  ): Promise<SeatedMatch[]> {
    const position = await this.views.current(MATCHES, REPORTS);
    this.requireNoneNewer(unit, players, position);
    const rows = await this.database.query<Row>(
      `(${seatedRows('matches', `played_on IN ($2, left($2, 7)) AND ${OF_PAIR}`)} ORDER BY played_on DESC, position)
       UNION ALL (${seatedRows('result_reports', OF_PAIR)} ORDER BY position)`,
      [players, playedOn],
    );
    return (await this.seated(rows, unit)).filter(
      ({ state }) =>
        !state.partners &&
        state.game.kind === game.kind &&
        state.settings.variant === settings.variant &&
        (state.playedOn === playedOn || (state.fixture !== null && state.playedOn === playedOn.slice(0, 7))),
    );
  }

  /** The open reports of one player and, with `everyones`, the latest of all others after them. */
  async reports(player: string, everyones = false): Promise<SeatedMatch[]> {
    await this.views.current(REPORTS);
    const own = `$1 IN (first, second)`;
    const rows = await this.database.query<Row>(
      `${seatedRows('result_reports', `(${own} OR $2)`)} ORDER BY ${own} DESC, position DESC LIMIT ${MOST_LISTED}`,
      [player, everyones],
    );
    return this.seated(rows);
  }

  /**
   * Today's games are rated in the order of entry. An earlier day's get a `PlayOrder`, so that the order of entry does
   * not matter.
   */
  async orderOf(
    { day }: UnitOfWork,
    { players, playedOn, winner }: Pick<HandResult, 'players' | 'playedOn' | 'winner'>,
  ): Promise<PlayOrder | undefined> {
    if (playedOn >= day) return undefined;
    const result = { winner, forfeit: false, score: null };
    return (await this.orders.of([{ players, playedOn, round: null, time: null, result }], false))[0];
  }

  /**
   * Retries the command if another node has meanwhile created a match of these players. That is a new stream, so the
   * check of stream versions would miss it.
   */
  private requireNoneNewer(unit: UnitOfWork, players: readonly string[], position: number): void {
    unit.alongside(async (tx) => {
      // Raw: it searches the log.
      const newer = await tx.query(
        `SELECT 1 FROM events WHERE position > $1 AND version = 1 AND stream <> ALL($2)
           AND strpos(body, $3) > 0 AND strpos(body, $4) > 0 LIMIT 1`,
        [position, unit.staged().writes.map(({ stream }) => stream), ...players],
      );
      if (newer.length > 0) throw new LostRace();
    });
  }

  private async seated(rows: readonly Row[], unit?: UnitOfWork): Promise<SeatedMatch[]> {
    const found: SeatedMatch[] = [];
    for (const { id, first, second } of rows) {
      const state = await (unit ? unit.load(match, id) : this.streams.stateOf(match, id));
      if (state) found.push({ state, players: [first, second] });
    }
    return found;
  }
}
