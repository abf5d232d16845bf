export { MatchesScreen as default } from '@scorebook/ui-records';
