export { HomeScreen as default } from '@scorebook/ui-app';
