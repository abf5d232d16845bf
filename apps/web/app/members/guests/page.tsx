export { ProbableMembersScreen as default } from '@scorebook/ui-people';
