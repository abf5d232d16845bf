export { MembersScreen as default } from '@scorebook/ui-screens/members/members-screen';
