export { NewTournamentScreen as default } from '@scorebook/ui-tournaments';
