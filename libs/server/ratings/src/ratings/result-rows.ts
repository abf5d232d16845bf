import {
  countsInTables,
  gamesOf,
  isMemberId,
  match,
  speedOf,
  whyUnrated,
  type DomainEvent,
  type MatchCreated,
  type MatchEvent,
} from '@scorebook/domain';
import type { StoredEvent } from '@scorebook/event-store';
import type { BySeat, Seat } from '@scorebook/games-core';
import { fold, NOTHING_YET } from '@scorebook/server-kernel';
import { UNDATED } from '@scorebook/server-play';
import type { FindOptionsWhere } from 'typeorm';
import { dayOfTurn, poolKey, turnAt } from './pools';
import type { ResultEntity } from './result.entity';

export type ResultRow = Readonly<ResultEntity>;

/** The condition for one player's results. */
export function playedBy(player: string): FindOptionsWhere<ResultEntity>[] {
  return [{ firstPlayer: player }, { secondPlayer: player }];
}

export function playersIn(row: ResultRow): BySeat<string> {
  return [row.firstPlayer, row.secondPlayer];
}

export function scoreIn({ winner }: Pick<ResultRow, 'winner'>, seat: Seat): number {
  return winner === null ? 0.5 : Number(winner === seat);
}

export function withSurvivors(row: ResultRow, survivorOf: (id: string) => string): ResultRow[] {
  const [firstPlayer, secondPlayer] = [survivorOf(row.firstPlayer), survivorOf(row.secondPlayer)];
  const rated = row.ratable && dayOfTurn(row.turn) !== UNDATED && isMemberId(firstPlayer) && isMemberId(secondPlayer);
  return firstPlayer === secondPlayer ? [] : [{ ...row, firstPlayer, secondPlayer, rated }];
}

/** A match's row, from its whole stream. There is none until it is decided. */
export function resultRowsOf(events: readonly StoredEvent[]): ResultRow[] {
  const { state } = fold(match, NOTHING_YET, events);
  if (!state || !countsInTables(state)) return [];
  const { game, settings, players } = state;
  // A result from a real board is ordered by when its match was opened, so rounds stay in order however they are typed
  // in.
  const placed = events.find(({ type }) => type === 'match.finished') ?? events[0];
  const facts = game.figures
    ? gamesOf(game, events as readonly DomainEvent[] as readonly MatchEvent[]).flatMap((each) => each.facts)
    : [];
  // The state drops its clock when a result comes from the table, but the time control held there too.
  const control = (events[0]?.data as Partial<MatchCreated> | undefined)?.timeControl;
  const unrated = whyUnrated(state);
  return [
    {
      id: state.id,
      pool: poolKey({ kind: game.kind, variant: settings.variant }),
      turn: turnAt(state.playedOn, placed?.position ?? 0, state.order),
      firstPlayer: players[0],
      secondPlayer: players[1],
      winner: state.result?.winner ?? null,
      length: settings.length,
      speed: game.ratedBySpeed ? speedOf(control, settings.length) : null,
      timed: control !== undefined,
      ratable: unrated === null || unrated === 'undated',
      rated: unrated === null,
      tournament: state.fixture?.tournament ?? null,
      figures: game.figures && facts.length > 0 ? [game.figures(facts, 0), game.figures(facts, 1)] : null,
    },
  ];
}
