export { NewTournamentScreen as default } from '@scorebook/ui-screens/tournaments/setup/new-tournament-screen';
