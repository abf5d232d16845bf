export { ImportRosterScreen as default } from '@scorebook/ui-people';
