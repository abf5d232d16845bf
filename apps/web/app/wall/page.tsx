export { WallScreen as default } from '@scorebook/ui-screens/wall/wall-screen';
