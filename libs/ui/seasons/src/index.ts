export { seasonsCatalogue } from './messages';
export { SeasonPrintScreen } from './print-screen';
export { SeasonPlacesCard } from './season-places';
export { SeasonScreen } from './season-screen';
export { SeasonsScreen } from './seasons-screen';
