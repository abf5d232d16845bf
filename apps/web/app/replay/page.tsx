export { ReplayScreen as default } from '@scorebook/ui-screens/replay/replay-screen';
