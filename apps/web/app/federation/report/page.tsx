export { RatingReportScreen as default } from '@scorebook/ui-federation';
