export { SeasonPrintScreen as default } from '@scorebook/ui-seasons';
