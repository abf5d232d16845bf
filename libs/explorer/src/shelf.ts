import type { Seat } from '@scorebook/games-core';
import { DEPTH, MOVE_SEPARATOR, type GameEntry } from './match-entry';

const GAMES_PER_PAGE = 512;

interface Page<Game> {
  readonly games: (Game | undefined)[];
  /** `DEPTH` for each game, and 0 where there is no position. */
  readonly keys: Float64Array;
  /** Beside each key: its mark, as in `GameEntry`, and the number of its move's text. */
  readonly marks: Uint16Array;
  readonly moves: Uint32Array;
}

/** Where a game lies. */
export interface Place {
  readonly page: number;
  readonly slot: number;
}

/**
 * The openings of one variant, in flat arrays. Reading them all takes a few milliseconds at 100,000 games, so there is no
 * index to keep right.
 */
export class Shelf<Game> {
  private readonly pages: Page<Game>[] = [];
  private readonly free: Place[] = [];
  private readonly moves: string[] = [];
  private readonly numbers = new Map<string, number>();

  add(game: Game, { keys, marks, moves }: GameEntry): Place {
    const place = this.free.pop() ?? this.newPlace();
    const page = this.pages[place.page] as Page<Game>;
    page.games[place.slot] = game;
    page.keys.set(keys, place.slot * DEPTH);
    page.marks.set(marks, place.slot * DEPTH);
    moves.split(MOVE_SEPARATOR).forEach((move, ply) => {
      page.moves[place.slot * DEPTH + ply] = this.numberOf(move);
    });
    return place;
  }

  remove(place: Place): void {
    const page = this.pages[place.page] as Page<Game>;
    page.games[place.slot] = undefined;
    page.keys.fill(0, place.slot * DEPTH, (place.slot + 1) * DEPTH);
    this.free.push(place);
  }

  /** Visits each time that a game stood in the position. One game's visits come together, the earliest first. */
  find(key: number, visit: (game: Game, step: number, seat: Seat, move: string) => void): void {
    for (const { games, keys, marks, moves } of this.pages.toReversed())
      for (let at = keys.indexOf(key); at >= 0; at = keys.indexOf(key, at + 1)) {
        const mark = marks[at] ?? 0;
        visit(games[Math.floor(at / DEPTH)] as Game, mark >> 1, (mark & 1) as Seat, this.moves[moves[at] ?? 0] ?? '');
      }
  }

  private newPlace(): Place {
    const used = this.pages.at(-1)?.games.length ?? GAMES_PER_PAGE;
    if (used < GAMES_PER_PAGE) return { page: this.pages.length - 1, slot: used };
    const size = GAMES_PER_PAGE * DEPTH;
    this.pages.push({
      games: [],
      keys: new Float64Array(size),
      marks: new Uint16Array(size),
      moves: new Uint32Array(size),
    });
    return { page: this.pages.length - 1, slot: 0 };
  }

  private numberOf(move: string): number {
    const known = this.numbers.get(move);
    if (known !== undefined) return known;
    this.numbers.set(move, this.moves.length);
    return this.moves.push(move) - 1;
  }
}
