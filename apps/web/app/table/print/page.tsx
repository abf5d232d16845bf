export { TablePrintScreen as default } from '@scorebook/ui-screens/table/print-screen';
