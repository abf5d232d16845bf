export { TablePrintScreen as default } from '@scorebook/ui-ratings';
