export { SheetScreen as default } from '@scorebook/ui-screens/sheets/sheet-screen';
