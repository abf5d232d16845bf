import { seriesGame } from '@scorebook/series';
import { draughtsMessages } from './messages';
import { pdn } from './pdn/format';
import { draughtsRules, draughtsRulesV1 } from './rules';

export const draughts = /* @__PURE__ */ seriesGame([draughtsRules, draughtsRulesV1], [pdn], draughtsMessages);
