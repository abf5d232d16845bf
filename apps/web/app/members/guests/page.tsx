export { ProbableMembersScreen as default } from '@scorebook/ui-screens/members/probable-members-screen';
