export { VerifyScreen as default } from '@scorebook/ui-screens/verify/verify-screen';
