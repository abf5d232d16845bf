export { AccountScreen as default } from '@scorebook/ui-people';
