import { Module } from '@nestjs/common';
import { IdentityModule } from '@scorebook/server-people';
import { MatchesModule } from '@scorebook/server-play';
import { SaveNotesHandler, UnshareNotesHandler } from './notes.commands';
import { NotesController } from './notes.controller';
import { DownloadNotesHandler, GetNotesHandler, ListNotedMatchesHandler } from './notes.queries';

@Module({
  imports: [IdentityModule, MatchesModule],
  controllers: [NotesController],
  providers: [SaveNotesHandler, UnshareNotesHandler, DownloadNotesHandler, GetNotesHandler, ListNotedMatchesHandler],
})
export class NotesModule {}
