export { PlayerScreen as default } from '@scorebook/ui-screens/player/player-screen';
