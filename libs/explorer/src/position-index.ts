import { UNKNOWN_DATE } from '@scorebook/domain';
import { otherSeat, type BySeat, type Seat } from '@scorebook/games-core';
import type { MatchEntry } from './match-entry';
import { keyOf } from './position-key';
import type { Question, ShownMove } from './reader';
import { Shelf, type Place } from './shelf';

interface ShelvedGame extends Pick<MatchEntry, 'players' | 'doubles'> {
  readonly match: string;
  readonly game: number;
  readonly winner: Seat | null;
  /** Empty when it is unknown, which sorts first. */
  readonly playedOn: string;
  /** Orders the matches of one day. */
  readonly order: number;
}

export interface FoundGame extends ShelvedGame {
  /** The frame of its replay that shows the position. */
  readonly step: number;
  /** Who was to move there. */
  readonly seat: Seat;
  /** Null where the game ended. */
  readonly played: ShownMove | null;
}

/** For the side to move. */
interface Tally {
  games: number;
  wins: number;
  draws: number;
  losses: number;
}

export interface Findings {
  readonly total: Readonly<Tally>;
  /** The most played first. */
  readonly moves: readonly Readonly<ShownMove & Tally>[];
  /** The latest first. */
  readonly games: readonly FoundGame[];
}

export interface PlayerFilter {
  /** All the ids of one person. */
  readonly ids: readonly string[];
  /** Whether the position's move has to be theirs, or their opponent's. */
  readonly toMove?: boolean;
}

interface MoveCount {
  readonly shown: ShownMove;
  readonly tally: Tally;
  /** A game that repeats a position counts once for each move. */
  last: ShelvedGame | null;
}

function count(tally: Tally, winner: Seat | null, seat: Seat): void {
  tally.games++;
  if (winner === null) tally.draws++;
  else if (winner === seat) tally.wins++;
  else tally.losses++;
}

const noGames = (): Tally => ({ games: 0, wins: 0, draws: 0, losses: 0 });
const nameOf = ({ dice = '', move }: ShownMove): string => `${dice} ${move}`;

function latestFirst(a: ShelvedGame, b: ShelvedGame): number {
  return a.playedOn === b.playedOn ? b.order - a.order || b.game - a.game : a.playedOn < b.playedOn ? 1 : -1;
}

/** A doubles match says nothing about any one player. */
function fits({ players, doubles }: ShelvedGame, seat: Seat, { ids, toMove }: PlayerFilter): boolean {
  if (doubles) return false;
  return (
    (toMove !== false && ids.includes(players[seat])) || (toMove !== true && ids.includes(players[otherSeat(seat)]))
  );
}

/** The openings of a club's finished games, by position. */
export class PositionIndex {
  private readonly shelves = new Map<string, Shelf<ShelvedGame>>();
  private readonly matches = new Map<string, { readonly shelf: Shelf<ShelvedGame>; readonly places: Place[] }>();
  /** Ids and days come again and again, and each is held once. */
  private readonly texts = new Map<string, string>();

  /** Replaces what it held of the match. */
  set(match: string, order: number, entry: MatchEntry | null): void {
    const earlier = this.matches.get(match);
    earlier?.places.forEach((place) => earlier.shelf.remove(place));
    if (!entry) return void this.matches.delete(match);
    const shelf = this.shelfOf(entry.kind, entry.variant);
    const players: BySeat<string> = [this.shared(entry.players[0]), this.shared(entry.players[1])];
    const playedOn = entry.playedOn === UNKNOWN_DATE ? '' : this.shared(entry.playedOn);
    const { doubles } = entry;
    const places = entry.games.map((each) =>
      shelf.add({ match, game: each.game, winner: each.winner, players, doubles, playedOn, order }, each),
    );
    this.matches.set(match, { shelf, places });
  }

  explore(kind: string, variant: string, question: Question, mostGames: number, player?: PlayerFilter): Findings {
    const total = noGames();
    const byName = new Map<string, MoveCount>();
    const bySpelling = new Map<string, MoveCount | null>();
    function countOf(move: string): MoveCount | null {
      const known = bySpelling.get(move);
      if (known !== undefined) return known;
      const shown = question.read(move);
      const found = shown && (byName.get(nameOf(shown)) ?? { shown, tally: noGames(), last: null });
      if (found) byName.set(nameOf(found.shown), found);
      bySpelling.set(move, found);
      return found;
    }

    let games: FoundGame[] = [];
    let oldestKept: FoundGame | undefined;
    let last: ShelvedGame | undefined;
    this.shelfOf(kind, variant).find(keyOf(question.position), (game, step, seat, move) => {
      if (player && !fits(game, seat, player)) return;
      const played = move === '' ? undefined : countOf(move);
      if (played === null) return;
      if (played && played.last !== game) {
        played.last = game;
        count(played.tally, game.winner, seat);
      }
      if (game === last) return;
      last = game;
      count(total, game.winner, seat);
      if (oldestKept && latestFirst(game, oldestKept) > 0) return;
      // Sorting every game of the starting position would take longer than all the rest.
      if (games.push({ ...game, step, seat, played: played?.shown ?? null }) < 2 * mostGames) return;
      games = games.sort(latestFirst).slice(0, mostGames);
      oldestKept = games.at(-1);
    });

    const moves = [...byName.values()].map(({ shown, tally }) => ({ ...shown, ...tally }));
    return {
      total,
      moves: moves.sort((a, b) => b.games - a.games || (nameOf(a) < nameOf(b) ? -1 : 1)),
      games: games.sort(latestFirst).slice(0, mostGames),
    };
  }

  private shelfOf(kind: string, variant: string): Shelf<ShelvedGame> {
    const name = `${kind} ${variant}`;
    const shelf = this.shelves.get(name) ?? new Shelf<ShelvedGame>();
    this.shelves.set(name, shelf);
    return shelf;
  }

  private shared(text: string): string {
    if (!this.texts.has(text)) this.texts.set(text, text);
    return this.texts.get(text) ?? text;
  }
}
