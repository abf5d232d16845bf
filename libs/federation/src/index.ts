export { checklistOf } from './checklist';
export type { CheckedPlayer, ReportFacts, ReportFinding } from './facts';
export { federationMessages } from './messages';
export { reportNameOf } from './names';
export { paceOf } from './pace';
export { performancesIn } from './performance';
export { seedByFide } from './seeding';
export { inStartingOrder } from './starting-order';
