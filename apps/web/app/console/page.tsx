export { ConsoleScreen as default } from '@scorebook/ui-screens/console/console-screen';
