export * from './by-board';
export * from './line-ups';
export { teamMessages } from './messages';
export { refuse as refuseForTeams } from './refusals';
export * from './rulings';
export * from './set-up';
export * from './squads';
