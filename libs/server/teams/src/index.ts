export { GiveLineUp } from './line-up.commands';
export { teamsFeature } from './teams.feature';
