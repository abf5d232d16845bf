import { Module } from '@nestjs/common';
import { ChangeSettingsHandler } from './change-settings.command';
import { ClubController } from './club.controller';

@Module({ controllers: [ClubController], providers: [ChangeSettingsHandler] })
export class ClubModule {}
