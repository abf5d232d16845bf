export { chartsCatalogue } from './messages';
export { PlacesChart } from './places-chart';
export { TimeChart, type TimePoint } from './time-chart';
