import type { Crosstable } from '../crosstable';

export const MOST_PLAYERS = 2000;
export const MOST_ROUNDS: Readonly<Record<Crosstable['system'], number>> = { swiss: 50, 'round-robin': 200 };
/** Blank lines do not count. The largest event needs a few thousand. */
export const MOST_LINES = 50_000;
/** Room for the longest round robin, and for a list of all players. */
export const LONGEST_LINE = 20_000;
export const MOST_TEAMS = 250;
export const MOST_BOARDS = 40;
