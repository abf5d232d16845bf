import type { Crosstable } from '../crosstable';

export const MOST_PLAYERS = 2000;
export const MOST_ROUNDS: Readonly<Record<Crosstable['system'], number>> = { swiss: 50, 'round-robin': 200 };
