export { TournamentsScreen as default } from '@scorebook/ui-tournaments';
