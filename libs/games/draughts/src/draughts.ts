import { seriesGame } from '@scorebook/series';
import { pdn } from './pdn/format';
import { draughtsRules } from './rules';

export const draughts = /* @__PURE__ */ seriesGame(draughtsRules, [pdn]);
