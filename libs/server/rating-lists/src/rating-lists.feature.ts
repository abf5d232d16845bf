import type { Feature } from '@scorebook/server-kernel';
import { listMessages } from './messages';
import { RatingListsModule } from './rating-lists.module';
import { ListShelf } from './store/list-shelf';
import { CreateRatingLists, ListBlockEntity, RatingListEntity } from './store/tables';

/** FIDE's lists, and the federation details of members and guests. */
export const ratingListsFeature: Feature = {
  name: 'rating-lists',
  modules: [RatingListsModule],
  messages: [listMessages],
  // A copy of FIDE's public file says nothing of who is in the club, and is loaded again after a restore.
  tables: [
    { entity: RatingListEntity, personalData: 'none' },
    { entity: ListBlockEntity, personalData: 'none' },
  ],
  migrations: [CreateRatingLists],
  jobs: [ListShelf],
};
