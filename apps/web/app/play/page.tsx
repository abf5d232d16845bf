export { PlayScreen as default } from '@scorebook/ui-screens/play/play-screen';
