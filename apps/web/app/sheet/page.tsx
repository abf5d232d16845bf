export { SheetScreen as default } from '@scorebook/ui-records';
