export { FederationScreen } from './federation-screen';
export { ListMatches, ListSearch } from './list/list-search';
export { federationCatalogue } from './messages';
export { FederationButton } from './people/federation-dialog';
export { RatingReportScreen } from './report/report-screen';
