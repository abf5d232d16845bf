export { SetupScreen as default } from '@scorebook/ui-people';
