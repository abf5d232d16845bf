export { NewTeamEventScreen as default } from '@scorebook/ui-teams';
