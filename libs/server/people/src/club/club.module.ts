import { Module } from '@nestjs/common';
import { ChangeSettingsHandler } from './change-settings.command';
import { ClubCalendar } from './club-calendar';
import { ClubController } from './club.controller';

@Module({ controllers: [ClubController], providers: [ChangeSettingsHandler, ClubCalendar] })
export class ClubModule {}
