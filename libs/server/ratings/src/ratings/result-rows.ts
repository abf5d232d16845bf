import {
  countsInTables,
  gamesOf,
  isMemberId,
  match,
  whyUnrated,
  type DomainEvent,
  type MatchEvent,
} from '@scorebook/domain';
import type { StoredEvent } from '@scorebook/event-store';
import { SEATS, type BySeat, type Seat } from '@scorebook/games-core';
import { fold, NOTHING_YET } from '@scorebook/server-kernel';
import { UNDATED } from '@scorebook/server-play';
import { dayOfTurn, poolKey, turnAt } from './pools';

/** A match that was won, drawn or lost. The players are those that remain after merges. */
export interface ResultRow {
  readonly id: string;
  readonly pool: string;
  readonly turn: string;
  readonly first_player: string;
  readonly second_player: string;
  readonly winner: Seat | null;
  readonly length: number;
  /** Rated, if it has a year and both players are members. */
  readonly ratable: boolean;
  readonly rated: boolean;
  readonly tournament: string | null;
  /** The game's own figures for each seat, as JSON. */
  readonly figures: string | null;
}

export function playersIn(row: ResultRow): BySeat<string> {
  return [row.first_player, row.second_player];
}

export function scoreIn({ winner }: Pick<ResultRow, 'winner'>, seat: Seat): number {
  return winner === null ? 0.5 : Number(winner === seat);
}

export function withSurvivors(row: ResultRow, survivorOf: (id: string) => string): ResultRow[] {
  const [first_player, second_player] = [survivorOf(row.first_player), survivorOf(row.second_player)];
  const rated = row.ratable && dayOfTurn(row.turn) !== UNDATED && isMemberId(first_player) && isMemberId(second_player);
  return first_player === second_player ? [] : [{ ...row, first_player, second_player, rated }];
}

/** From a match's whole stream. It has no row until it is decided. */
export function resultRowsOf(events: readonly StoredEvent[]): ResultRow[] {
  const { state } = fold(match, NOTHING_YET, events);
  if (!state || !countsInTables(state)) return [];
  const { game, settings, players } = state;
  // A table result has only the moment at which its match opened, which keeps rounds in order however they are typed in.
  const placed = events.find(({ type }) => type === 'match.finished') ?? events[0];
  const facts = game.figures
    ? gamesOf(game, events as readonly DomainEvent[] as readonly MatchEvent[]).flatMap((each) => each.facts)
    : [];
  const unrated = whyUnrated(state);
  return [
    {
      id: state.id,
      pool: poolKey({ kind: game.kind, variant: settings.variant }),
      turn: turnAt(state.playedOn, placed?.position ?? 0, state.order),
      first_player: players[0],
      second_player: players[1],
      winner: state.result?.winner ?? null,
      length: settings.length,
      ratable: unrated === null || unrated === 'undated',
      rated: unrated === null,
      tournament: state.fixture?.tournament ?? null,
      figures: facts.length > 0 ? JSON.stringify(SEATS.map((seat) => game.figures?.(facts, seat))) : null,
    },
  ];
}
