export { seasonsCatalogue, type SeasonsMessages } from './messages';
export { SeasonPrintScreen } from './print-screen';
export { SeasonPlacesCard } from './season-places';
export { SeasonScreen } from './season-screen';
export { SeasonsScreen } from './seasons-screen';
export { SeasonFacts } from './season-facts';
export { useSeasonText } from './use-season-text';
