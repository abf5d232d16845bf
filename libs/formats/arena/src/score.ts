import type { GameOutcome } from '@scorebook/competition';

export const ARENA_POINTS = { win: 2, draw: 1, loss: 0 } as const;

const FEWEST_PLIES = { draw: 20, repeatedDraw: 60, berserkWin: 14 } as const;

export interface ArenaGame {
  readonly outcome: GameOutcome;
  /** Unknown for a game that was not played online, which counts as a full one. */
  readonly plies?: number;
  readonly berserk: boolean;
}

export interface GameScore {
  readonly points: number;
  readonly doubled: boolean;
  /** It gained the point for berserk. */
  readonly bonus: boolean;
  /** Why a draw scored nothing. */
  readonly withheld: 'short-draw' | 'repeated-draw' | null;
}

/** Whether the game after these counts double. */
export function isOnStreak(earlier: readonly ArenaGame[]): boolean {
  return earlier.at(-1)?.outcome === 'win' && earlier.at(-2)?.outcome === 'win';
}

function whyWithheld({ outcome, plies = Infinity }: ArenaGame, earlier: readonly ArenaGame[]): GameScore['withheld'] {
  if (outcome !== 'draw') return null;
  if (plies < FEWEST_PLIES.draw) return 'short-draw';
  const drewLast = earlier.findLast((game) => game.outcome !== 'loss')?.outcome === 'draw';
  return drewLast && plies < FEWEST_PLIES.repeatedDraw ? 'repeated-draw' : null;
}

/** One player's games, in the order of play. */
export function scoreGames<Game extends ArenaGame>(games: readonly Game[], streaks: boolean): (Game & GameScore)[] {
  return games.map((game, index) => {
    const { outcome, plies = Infinity, berserk } = game;
    const earlier = games.slice(0, index);
    const withheld = whyWithheld(game, earlier);
    const base = withheld ? 0 : ARENA_POINTS[outcome];
    const doubled = streaks && base > 0 && isOnStreak(earlier);
    const bonus = berserk && outcome === 'win' && plies >= FEWEST_PLIES.berserkWin;
    // In Node 20, adding fields after a leading spread is many times slower.
    return { points: base * (doubled ? 2 : 1) + Number(bonus), doubled, bonus, withheld, ...game };
  });
}
