export { MatchesScreen as default } from '@scorebook/ui-screens/matches/matches-screen';
