export { JoinScreen as default } from '@scorebook/ui-people';
