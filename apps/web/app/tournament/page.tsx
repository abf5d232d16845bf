export { TournamentScreen as default } from '@scorebook/ui-screens/tournaments/tournament-screen';
