import {
  countsInTables,
  isMemberId,
  speedOf,
  UNDATED,
  whyUnrated,
  type MatchState,
  type Speed,
  type TimeControl,
} from '@scorebook/domain';
import type { BySeat, Seat } from '@scorebook/games-core';
import { dayOfTurn, poolKey, turnAt } from './pools';

/** A match that was won, drawn or lost. */
export interface MatchResult {
  readonly id: string;
  /** A `poolKey` without a speed. */
  readonly pool: string;
  /** Its place in the order of play, from `turnAt`. */
  readonly turn: string;
  readonly firstPlayer: string;
  readonly secondPlayer: string;
  readonly winner: Seat | null;
  readonly length: number;
  readonly speed: Speed | null;
  /** It has a time control on record. */
  readonly timed: boolean;
  /** It would be rated if it had a year and both players were members. */
  readonly ratable: boolean;
  readonly rated: boolean;
  readonly tournament: string | null;
}

/** What a result needs from its match's stream, beside the state. */
export interface MatchHistory {
  /** Positions in the log: of its first event, and of its first `match.finished`. */
  readonly opened: number;
  readonly finished: number | undefined;
  /** The state drops its clock when a result comes from the table, but the time control held there too. */
  readonly control: TimeControl | undefined;
  /** For a state that no longer holds its moves. */
  readonly bothMoved?: boolean;
}

/** Null until the match is decided, and for one that counts in no table. */
export function resultOf(
  state: MatchState,
  { opened, finished, control, bothMoved }: MatchHistory,
): MatchResult | null {
  if (!countsInTables(state)) return null;
  const { game, settings, players } = state;
  const unrated = whyUnrated(state, bothMoved);
  return {
    id: state.id,
    pool: poolKey({ kind: game.kind, variant: settings.variant }),
    // A result from a real board is ordered by when its match was opened, so rounds stay in order however they are typed in.
    turn: turnAt(state.playedOn, finished ?? opened, state.order),
    firstPlayer: players[0],
    secondPlayer: players[1],
    winner: state.result?.winner ?? null,
    length: settings.length,
    speed: game.ratedBySpeed ? speedOf(control, settings.length) : null,
    timed: control !== undefined,
    ratable: unrated === null || unrated === 'undated',
    rated: unrated === null,
    tournament: state.fixture?.tournament ?? null,
  };
}

export function playersIn(row: MatchResult): BySeat<string> {
  return [row.firstPlayer, row.secondPlayer];
}

export function scoreIn({ winner }: Pick<MatchResult, 'winner'>, seat: Seat): number {
  return winner === null ? 0.5 : Number(winner === seat);
}

export function withSurvivors<Row extends MatchResult>(row: Row, survivorOf: (id: string) => string): Row[] {
  const [firstPlayer, secondPlayer] = [survivorOf(row.firstPlayer), survivorOf(row.secondPlayer)];
  const rated = row.ratable && dayOfTurn(row.turn) !== UNDATED && isMemberId(firstPlayer) && isMemberId(secondPlayer);
  return firstPlayer === secondPlayer ? [] : [{ ...row, firstPlayer, secondPlayer, rated }];
}

/** A match without a time control has the speed that was stated for its tournament. */
export function withStatedSpeed<Row extends MatchResult>(row: Row, stated: ReadonlyMap<string, Speed | null>): Row {
  return row.timed ? row : { ...row, speed: stated.get(row.tournament ?? '') ?? null };
}
