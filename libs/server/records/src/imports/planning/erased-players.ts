import { setImmediate as nextTurn } from 'node:timers/promises';
import { isMemberId } from '@scorebook/domain';
import type { Database, RawRow } from '@scorebook/event-store';
import { SEATS, type BySeat } from '@scorebook/games-core';
import { eventsAgree, gainsOf, groupedBy, isLong, seatedAs, similarityOf } from '@scorebook/records';
import type { MatchEntity } from '@scorebook/server-play';
import type { KnownGame, StoredGames } from '../stored/stored-games';
import type { Candidate, PlannedGame } from './verdicts';
import type { Identities } from './who-is-who';

const AT_ONCE = 500;
/** The matches with a player who has no name. Raw: it joins `people` twice, over all matches. */
const WITH_ERASED = `SELECT m.id, a.id AS first, b.id AS second, played_on FROM matches m
  LEFT JOIN people a ON a.id = first_player LEFT JOIN people b ON b.id = second_player WHERE (a.id IS NULL OR b.id IS NULL)`;

interface UnnamedMatch {
  readonly id: string;
  /** The ids as the import uses them. Null for a player who was erased, or never had a name. */
  readonly players: BySeat<string | null>;
  readonly day: string;
}

interface Found {
  readonly planned: PlannedGame;
  readonly stored: KnownGame;
  readonly sure: boolean;
}

function placeOf({ players, day }: UnnamedMatch): string {
  return `${players[0] ?? players[1] ?? ''} ${day}`;
}

/**
 * With no name to compare, the games must agree in every field that both have, and the file must add no moves or
 * result.
 */
function agrees(game: Candidate, stored: KnownGame): boolean {
  const { moves, result, contradicts } = gainsOf(game, stored);
  if (moves || result || contradicts || !game.result || !similarityOf(game, stored)?.sure) return false;
  return game.event === null || stored.event === null || eventsAgree(game.event, stored.event);
}

function isSameOccasion(game: Candidate, { playedOn, event, round, moves }: KnownGame): boolean {
  return game.playedOn === playedOn && game.event === event && game.round === round && game.moves === moves;
}

/** Recognises a file's games that the club has under an erased player, by the opponent and the date. */
export class ErasedPlayers {
  /** The keys of the people whom the file names and the club does not know. */
  private readonly strangers: ReadonlySet<string>;
  private readonly named: ReadonlySet<string>;

  constructor(
    private readonly database: Database,
    private readonly stored: StoredGames,
    { lines }: Identities,
    private readonly sameAs: ReadonlyMap<string, string>,
  ) {
    this.named = new Set(lines.map(({ key }) => key));
    this.strangers = new Set(lines.flatMap(({ key, person }) => (person ? [] : key)));
  }

  /**
   * For matches with the same moves, day and round as a game: returns a test of whether the players can be the same
   * too. The moves alone do not prove it, since many people play the same short mate.
   */
  async checkFor(ids: readonly string[]): Promise<(game: Candidate, id: string) => boolean> {
    const unnamed = new Map(
      (ids.length > 0 ? await this.unnamedMatches(ids) : []).map(({ id, players }) => [id, players]),
    );
    return (game, id) => {
      const players = unnamed.get(id);
      if (!players) return true;
      const unknown = game.people.every((key) => this.strangers.has(key) || !this.named.has(key));
      const seat = SEATS.find((each) => players[each] !== null);
      // The opponent may have been renamed since.
      return seat === undefined ? unknown : players[seat] === game.players[seat] || (unknown && isLong(game));
    };
  }

  /** A find is not `sure` if the club has the erased player's name as a guest, whom a later import may have created. */
  async gamesAmong(games: readonly PlannedGame[], isFree: (id: string) => boolean): Promise<Found[]> {
    const asked = games.filter(({ game }) => this.placesOf(game).length > 0);
    if (asked.length === 0) return [];
    const places = new Set(asked.flatMap(({ game }) => this.placesOf(game)));
    const unnamed = (await this.unnamedMatches()).filter((each) => isFree(each.id) && places.has(placeOf(each)));
    if (unnamed.length === 0) return [];
    const byPlace = groupedBy(unnamed, placeOf);
    const free = new Map((await this.stored.byIds(unnamed.map(({ id }) => id))).map((each) => [each.id, each]));
    const found = new Map<PlannedGame, Found>();
    for (const sure of [true, false])
      for (const [at, planned] of asked.entries()) {
        const { game } = planned;
        for (const { id, players } of found.has(planned)
          ? []
          : this.placesOf(game).flatMap((place) => byPlace.get(place) ?? [])) {
          const stored = free.get(id);
          const seated = stored && this.seated(game, stored, players, sure);
          if (!seated || !agrees(game, seated)) continue;
          found.set(planned, { planned, stored: seated, sure });
          free.delete(id);
          break;
        }
        if (at % AT_ONCE === 0) await nextTurn();
      }
    return [...found.values()];
  }

  /** The stored game, seated as in the file, if the file's players can be its players. */
  private seated(
    game: Candidate,
    stored: KnownGame,
    remaining: UnnamedMatch['players'],
    sure: boolean,
  ): KnownGame | null {
    const others = game.people.filter((_, seat) => !remaining.includes(game.players[seat] ?? ''));
    if (sure ? !others.every((key) => this.strangers.has(key)) : others.length > 1 || game.record) return null;
    if (others.length > 1 && !isSameOccasion(game, stored)) return null;
    return seatedAs({ ...stored, players: [remaining[0] ?? '', remaining[1] ?? ''] }, game.players);
  }

  /** The `placeOf` keys to search: each player whose opponent could be erased, and the empty id if both are unknown. */
  private placesOf({ people, players, playedOn }: Candidate): string[] {
    const couldBeErased = SEATS.map((seat) => this.named.has(people[seat]) && !isMemberId(players[seat]));
    const opponents = [...(couldBeErased[0] ? [players[1]] : []), ...(couldBeErased[1] ? [players[0]] : [])];
    return [...opponents, ...(people.every((key) => this.strangers.has(key)) ? [''] : [])].map(
      (opponent) => `${opponent} ${playedOn ?? ''}`,
    );
  }

  private async unnamedMatches(ids?: readonly string[]): Promise<UnnamedMatch[]> {
    const rows = await this.database.query<
      RawRow<MatchEntity, 'id' | 'playedOn'> & { first: string | null; second: string | null }
    >(ids ? `${WITH_ERASED} AND m.id = ANY($1)` : WITH_ERASED, ids ? [ids] : []);
    const personOf = (id: string | null): string | null => id && (this.sameAs.get(id) ?? id);
    return rows.map(({ id, first, second, played_on: day }) => ({
      id,
      players: [personOf(first), personOf(second)],
      day: /^[12]\d{3}(-(?!00)\d\d){0,2}/.exec(day)?.[0] ?? '',
    }));
  }
}
