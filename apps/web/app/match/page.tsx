export { MatchScreen as default } from '@scorebook/ui-screens/match/match-screen';
