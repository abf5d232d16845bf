export { SignInScreen as default } from '@scorebook/ui-people';
