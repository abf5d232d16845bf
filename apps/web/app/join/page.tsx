export { JoinScreen as default } from '@scorebook/ui-screens/access/join-screen';
