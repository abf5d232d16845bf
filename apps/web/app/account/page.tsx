export { AccountScreen as default } from '@scorebook/ui-screens/account/account-screen';
