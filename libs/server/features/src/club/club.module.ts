import { Module } from '@nestjs/common';
import { OperationsModule } from '../operations/operations.module';
import { ChangeSettingsHandler } from './change-settings.command';
import { ClubController } from './club.controller';

@Module({ imports: [OperationsModule], controllers: [ClubController], providers: [ChangeSettingsHandler] })
export class ClubModule {}
