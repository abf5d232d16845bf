export { Bracket } from './bracket/bracket';
export { flightOf, type Slot } from './bracket/flights';
export { formatsCatalogue } from './messages';
export { LeagueView } from './rounds/league-view';
export { ListedView } from './rounds/listed-view';
export { RoundView } from './rounds/round-view';
export { RulesInWords } from './rules/rules-in-words';
export { ForbiddenPairs } from './setup/forbidden-pairs';
export { MoreRules } from './setup/more-rules';
export {
  firstLength,
  newPlan,
  pairingRiskOf,
  planOf,
  requestOf,
  roundsOf,
  type Plan,
  type PlannedRules,
  type PlanProps,
} from './setup/plan';
export { presetOf, PRESETS, switchedTo } from './setup/presets';
export { PairedFields, RoundRobinFields } from './setup/round-fields';
export { LengthField } from './setup/rule-fields';
export { default as setupStyles } from './setup/setup.module.css';
export { TiebreakPicker } from './setup/tiebreak-picker';
