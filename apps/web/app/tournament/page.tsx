export { TournamentScreen as default } from '@scorebook/ui-tournaments';
