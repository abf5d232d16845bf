export { wallCatalogue } from './messages';
export { WallScreen } from './wall-screen';
