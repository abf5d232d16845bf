export { MembersScreen as default } from '@scorebook/ui-people';
