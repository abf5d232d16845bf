export { finding as trfFinding } from './findings';
export type * from './model';
export { lastRoundWithEntry, readTrf } from './read';
export { looksLikeTrf } from './records';
export { entryOfMatch } from './teams/team-table';
export { writeTrf } from './write';
