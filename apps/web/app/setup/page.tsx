export { SetupScreen as default } from '@scorebook/ui-screens/access/setup-screen';
