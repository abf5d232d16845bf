import { fixtureId } from '@scorebook/competition';
import {
  entryOf,
  settle,
  setupAs,
  UNKNOWN_DATE,
  type ListedGame,
  type TournamentDecision,
  type TournamentEvent,
  type TournamentSetup,
} from '@scorebook/domain';
import { fileFormat } from '@scorebook/formats';
import type { RequestedBye } from '@scorebook/formats-core';
import { LIMITS, type BySeat, type Result } from '@scorebook/games-core';
import { derivedId } from '@scorebook/ledger';
import type { ResultBySeat } from '@scorebook/records';
import { outcomeFrom } from './outcomes';

export const MOST_LISTED_GAMES = 5000;

const LAST_ROUND = 2 * LIMITS.roundRobinPlayers;
const ROUND = /^(?:r|rd|round|runde|ronde|forduló)?\.?\s*(\d+)(?:\.[\d?]*)*\s*(?:forduló|runde|round)?$/i;

export interface ListedRow {
  readonly players: BySeat<string>;
  readonly round: number;
  readonly playedOn: string | null;
  readonly length: number;
  readonly result: ResultBySeat;
}

export interface ListedBye {
  readonly player: string;
  readonly round: number;
  readonly bye: RequestedBye;
}

/** 0 for a round that has no number, such as `Final`, `1/4` or none at all. */
export function roundNumberOf(label: string | null): number {
  const round = Number(ROUND.exec(label?.trim() ?? '')?.[1] ?? 0);
  return round <= LAST_ROUND ? round : 0;
}

export function listedSetup(
  kind: string,
  variant: string,
  { players, length }: Pick<ListedRow, 'players' | 'length'>,
): Result<TournamentSetup> {
  return setupAs(fileFormat, { kind, variant, players, length });
}

/** Adds games to a listed tournament, which finishes with the last of a file. That one has the file's byes. */
export function listResults(
  decision: TournamentDecision,
  rows: readonly ListedRow[],
  last: readonly ListedBye[] | null,
): TournamentEvent[] {
  const { state } = decision;
  const boards = new Map(state.fixtures.map(({ round, board }) => [round, board]));
  const games = rows.map(({ players, round, playedOn, length, result }, index): ListedGame => {
    const board = (boards.get(round) ?? 0) + 1;
    boards.set(round, board);
    const fixture = fixtureId('main', round, board);
    const match = derivedId(`${state.id}/${fixture}/${state.openings + index}`);
    const outcome = { score: null, ...outcomeFrom(result, players), playedOn: playedOn ?? UNKNOWN_DATE };
    return { fixture, round, board, players, match, length, result: outcome };
  });
  const players = [...rows.flatMap((row) => row.players), ...(last ?? []).map(({ player }) => player)];
  const entered = [...new Set(players)].filter((player) => !entryOf(state, player));
  decision.record({ type: 'tournament.results-listed', data: { entered, games } });
  for (const data of last ?? []) decision.record({ type: 'tournament.bye-set', data });
  return last ? settle(decision) : decision.events;
}
