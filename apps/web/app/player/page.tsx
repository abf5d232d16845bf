export { PlayerScreen as default } from '@scorebook/ui-profile';
