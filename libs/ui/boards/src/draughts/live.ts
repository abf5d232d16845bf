import { draughtsRules } from '@scorebook/draughts';
import type { BoardRules } from '@scorebook/games-core';
import { seriesBoardRules } from '@scorebook/series';

// A live board needs both, so they are fetched as one.
export { Table } from './table';
export const rules: BoardRules = seriesBoardRules(draughtsRules);
