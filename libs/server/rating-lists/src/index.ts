export { namesFit } from './people/refresh-plan';
export { ratingListsFeature } from './rating-lists.feature';
export { RatingListsModule } from './rating-lists.module';
export { ListedPlayersReader, listFor } from './store/listed-players';
