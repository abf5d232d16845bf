export type * from './model';
export { bakuAcceleration } from './acceleration';
export { checkPairing } from './check-pairing';
export { explainPairing } from './explain-pairing';
export { matchTopDown, spareItems } from './matching/top-down';
export { pairRound } from './pair-round';
export { maximumMatching } from './matching/maximum-matching';
export { Shortlist } from './matching/shortlist';
