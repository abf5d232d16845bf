export { SignInScreen as default } from '@scorebook/ui-screens/access/sign-in-screen';
