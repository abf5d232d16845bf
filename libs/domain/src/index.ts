export * from './aggregate';
export * from './arena';
export * from './club/club';
export * from './game-choice';
export * from './ladder';
export * from './match/act';
export * from './match/arbitrate';
export * from '@scorebook/clocks';
export * from './match/create';
export * from './match/days';
export * from './match/events';
export * from './match/evolve';
export * from './match/play-date';
export * from './match/points';
export * from './match/replay';
export * from './match/rule';
export * from './match/state';
export * from './match/timekeeping';
export * from './member/actor';
export * from './member/age-groups';
export * from './member/details';
export * from './member/federation-details';
export * from './member/identity';
export * from './member/member';
export * from './member/merge';
export * from './member/name-key';
export * from './member/namesakes';
export * from './member/refusals';
export * from './member/short-name';
export { domainMessages } from './messages';
export * from './rating';
export * from './refusals';
export * from './season';
export * from './tournament/amend';
export * from './tournament/appointments';
export * from './tournament/attendance';
export * from './tournament/check-in';
export * from './tournament/decision';
export { dependentsFinder, fixturesAtStake, hasBegun, keptFinder, type Dependents } from './tournament/dependents';
export * from './tournament/drafts';
export * from './tournament/entrants';
export * from './tournament/entries';
export * from './tournament/events';
export { tournament } from './tournament/evolve';
export * from './tournament/flights';
export { lotIn } from './tournament/lots';
export { playOffEntrants, playOffsAmong } from './tournament/play-offs';
export { placesTakenBy, qualificationsOf } from './tournament/qualification';
export * from './tournament/re-entries';
export * from './tournament/reports';
export * from './tournament/requests';
export * from './tournament/results';
export * from './tournament/round-times';
export * from './tournament/rounds';
export * from './tournament/rules';
export * from './tournament/set-up';
export { settle } from './tournament/settle';
export {
  annulledPlayers,
  crosstableOf,
  depthsOf,
  fixturesOfStage,
  tablesOf,
  eliminatedPlayers,
  stageView,
} from './tournament/stage-view';
export * from './tournament/stages';
export * from './tournament/standings';
export * from './tournament/start';
export * from './tournament/state';
export * from './tournament/tables';
export * from './tournament/team-events';
export * from './tournament/team-matches';
export * from './tournament/undo';
