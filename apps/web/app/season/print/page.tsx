export { SeasonPrintScreen as default } from '@scorebook/ui-screens/seasons/print-screen';
