export { keizer } from './keizer';
export {
  ABSENCE_SHARES,
  fullRules,
  LOSS_SHARES,
  longestGap,
  OWN_VALUES,
  REVALUATIONS,
  SHARES,
  topValueFor,
  type KeizerRules,
} from './rules';
