import { seriesGame } from '@scorebook/series';
import { pdn } from './pdn/format';
import { draughtsRules, draughtsRulesV1 } from './rules';

export const draughts = /* @__PURE__ */ seriesGame([draughtsRules, draughtsRulesV1], [pdn]);
