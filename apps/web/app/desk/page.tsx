export { DeskScreen as default } from '@scorebook/ui-screens/hall/desk-screen';
