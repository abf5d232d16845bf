export { progressCatalogue } from './messages';
export { ProgressCards } from './progress-cards';
export { ReviewsView } from './reviews-view';
