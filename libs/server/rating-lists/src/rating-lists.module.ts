import { Module } from '@nestjs/common';
import { MembersModule } from '@scorebook/server-people';
import {
  ChangeFederationDetailsHandler,
  FederationWriter,
  GetFederationRecordHandler,
} from './people/federation-records';
import { PreviewRefreshHandler, RefreshFromListHandler } from './people/refresh';
import { RatingListsController } from './rating-lists.controller';
import { ListLoader } from './store/list-loader';
import { ListShelf } from './store/list-shelf';
import { ListedPlayersReader } from './store/listed-players';

@Module({
  imports: [MembersModule],
  controllers: [RatingListsController],
  providers: [
    FederationWriter,
    ListedPlayersReader,
    ListLoader,
    ListShelf,
    ChangeFederationDetailsHandler,
    GetFederationRecordHandler,
    PreviewRefreshHandler,
    RefreshFromListHandler,
  ],
  exports: [ListedPlayersReader],
})
export class RatingListsModule {}
