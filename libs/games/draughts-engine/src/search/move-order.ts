import { endOf, startOf, type Colour, type Route } from '@scorebook/draughts';

export const NO_MOVE = -1;

const CODES = 64 * 64;
const CERTAIN = 1 << 12;

/** Captures with the same ends share a code, which costs nothing but order. */
export function codeOf(route: Route): number {
  return (startOf(route) << 6) | endOf(route);
}

/** Learns, during one search, how often each move is the best. */
export class MoveOrder {
  private readonly rates = new Int16Array(2 * CODES).fill(CERTAIN / 2);
  private readonly ranks: number[] = [];

  /** Sorts in place, with the `hinted` move first. */
  sort(routes: Route[], turn: Colour, hinted: number): void {
    const { rates, ranks } = this;
    for (let index = 0; index < routes.length; index++) {
      const route = routes[index] as Route;
      const code = codeOf(route);
      const rank =
        code === hinted ? 64 * CERTAIN : route.taken.length * CERTAIN + (rates[(turn - 1) * CODES + code] ?? 0);
      let place = index;
      for (; place > 0 && (ranks[place - 1] ?? 0) < rank; place--) {
        ranks[place] = ranks[place - 1] ?? 0;
        routes[place] = routes[place - 1] as Route;
      }
      ranks[place] = rank;
      routes[place] = route;
    }
  }

  /** The move at `best` was better than all those before it. */
  learn(routes: readonly Route[], turn: Colour, best: number): void {
    for (let index = 0; index <= best; index++) {
      const at = (turn - 1) * CODES + codeOf(routes[index] as Route);
      const rate = this.rates[at] ?? 0;
      this.rates[at] = rate + (((index === best ? CERTAIN : 0) - rate) >> 5);
    }
  }
}
