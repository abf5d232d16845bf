export { TournamentsScreen as default } from '@scorebook/ui-screens/tournaments/tournaments-screen';
