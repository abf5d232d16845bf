export { StatusScreen as default } from '@scorebook/ui-screens/operations/status-screen';
