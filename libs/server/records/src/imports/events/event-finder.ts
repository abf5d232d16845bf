import { Injectable } from '@nestjs/common';
import { isMemberId, tournament, type SeatedFixture, type TournamentState } from '@scorebook/domain';
import type { BySeat } from '@scorebook/games-core';
import { groupedBy, resultsDiffer, type StoredGame } from '@scorebook/records';
import { Streams } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import {
  alignGames,
  isSameEvent,
  playersOfEvent,
  roundNumberOf,
  standInsOf,
  type EventGame,
} from '@scorebook/tournament-files';
import type { EventContext, EventPlan, FileGame } from '../source/source';

/** One of an event's games, with what the import has found out about it. */
export interface EventRow extends EventGame, ReturnType<EventContext['foundFor']> {
  readonly index: number;
  readonly game: FileGame;
}

/** How a file's event maps onto the stored tournament that it matches. */
export interface Comparison {
  readonly state: TournamentState;
  /** From a person's key to their id in the tournament. */
  readonly playerOf: (key: string) => string;
  /** By the games' indexes in the source. */
  readonly fixtures: ReadonlyMap<number, SeatedFixture>;
}

export function seatsOf({ people }: FileGame, playerOf: (key: string) => string): BySeat<string> {
  return [playerOf(people[0]), playerOf(people[1])];
}

export function rowsOf(games: readonly FileGame[], indexes: readonly number[], context: EventContext): EventRow[] {
  return games.map((game, at) => {
    const index = indexes[at] ?? at;
    const found = context.foundFor(index);
    const players = seatsOf(game, (key) => context.idOf(key));
    const { playedOn } = game;
    return {
      ...found,
      index,
      game,
      players,
      playedOn,
      round: roundNumberOf(game.round),
      match: found.stored?.id ?? null,
    };
  });
}

/** The user has said that this is a different game from the stored one. */
export function isSetApart({ status, stored }: EventRow): boolean {
  return status === 'added' && stored !== null;
}

/** The stored match, outside any tournament, that this game will supersede. */
export function looseMatchOf(row: EventRow): StoredGame | null {
  return row.stored && !row.stored.fixture && !isSetApart(row) ? row.stored : null;
}

export function holdsOf(comparison: Comparison | null): EventPlan['holds'] {
  return new Map([...(comparison?.fixtures ?? [])].map(([index, { match }]) => [index, match]));
}

export function headcountOf(players: readonly string[]): Pick<EventPlan['report'], 'players' | 'members'> {
  return { players: players.length, members: players.filter(isMemberId).length };
}

/** Finds the stored tournament that matches a file's event, whether it was imported or run here. */
@Injectable()
export class EventFinder {
  constructor(
    private readonly people: People,
    private readonly streams: Streams,
  ) {}

  async existing(id: string | undefined): Promise<TournamentState | null> {
    const state = id === undefined ? null : await this.streams.stateOf(tournament, id);
    return state?.status === 'discarded' ? null : state;
  }

  /** The tournaments that share enough of these games to be the same event, the likeliest first. */
  async byGames(name: string, rows: readonly EventRow[]): Promise<TournamentState[]> {
    const atBoards = rows.filter((row) => row.stored?.fixture && !isSetApart(row));
    const groups = [...groupedBy(atBoards, ({ stored }) => stored?.fixture?.tournament ?? '')];
    const found: TournamentState[] = [];
    for (const [id, group] of groups.sort(([, a], [, b]) => b.length - a.length)) {
      const state = await this.existing(id);
      const shared = group.map(({ status, game, players, stored }) => ({
        sure: status !== 'unclear',
        differs: stored !== null && resultsDiffer({ ...game, players }, stored),
      }));
      const names = [name, group[0]?.stored?.event ?? ''] as const;
      const erased = await this.erasedAmong(state ? playersOfEvent(state) : []);
      if (state && isSameEvent(state, { names, games: rows.length, erased, shared })) found.push(state);
    }
    return found;
  }

  /** `given` has the players who are known beforehand, by their keys. */
  async compare(
    state: TournamentState,
    rows: readonly EventRow[],
    context: EventContext,
    given: ReadonlyMap<string, string> = new Map(),
  ): Promise<Comparison> {
    const entered = new Set(playersOfEvent(state));
    const known = (key: string): string =>
      [context.idOf(key), ...context.formerIdsOf(key)].find((id) => entered.has(id)) ??
      given.get(key) ??
      context.idOf(key);
    const open = rows.filter((row) => row.status !== 'refused' && !isSetApart(row));
    const seated = (playerOf: (key: string) => string): EventGame[] =>
      open.map((row) => ({ ...row, players: seatsOf(row.game, playerOf) }));
    const standIns = standInsOf(state, seated(known), await this.erasedAmong([...entered]));
    const playerOf = (key: string): string => standIns.get(known(key)) ?? known(key);
    const fixtures = alignGames(state, seated(playerOf)).flatMap((fixture, at) =>
      fixture ? [[open[at]?.index ?? -1, fixture] as const] : [],
    );
    return { state, playerOf, fixtures: new Map(fixtures) };
  }

  private async erasedAmong(players: readonly string[]): Promise<Set<string>> {
    const person = await this.people.lookUp(players);
    return new Set(players.filter((player) => person(player).name === null));
  }
}
