export { profileCatalogue } from './messages';
export { PlayerScreen } from './player-screen';
