export * from './list-changes';
export * from './places-by-evening';
export { seasonList, type Placing, type SeasonEvening, type SeasonRow } from './season-list';
export * from './season-points';
