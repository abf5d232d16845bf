export { ImportRosterScreen as default } from '@scorebook/ui-screens/members/import/import-roster-screen';
