export { PrintScreen as default } from '@scorebook/ui-screens/print/print-screen';
