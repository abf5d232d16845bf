import { seriesGame } from '@scorebook/series';
import { draughtsRules } from './rules';

export const draughts = /* @__PURE__ */ seriesGame(draughtsRules, []);
