import { Controller, type StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { MatchNotes, NotedMatches, OwnNotes, PageQuery, SavedNotes } from '@scorebook/contracts';
import { Context, Route, textFile, type CommandContext } from '@scorebook/server-kernel';
import { AttemptLimiter } from '@scorebook/server-people';
import { SaveNotes, UnshareNotes } from './notes.commands';
import { DownloadNotes, GetNotes, ListNotedMatches } from './notes.queries';

/** In the limiter's ten minutes. A screen saves at most once a second, and each save replays the notes. */
const SAVES_ALLOWED = 700;

@Controller()
export class NotesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly limiter: AttemptLimiter,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /notes')
  list(page: PageQuery, @Context() { actor }: CommandContext): Promise<NotedMatches> {
    return this.queries.execute(new ListNotedMatches(actor, page));
  }

  @Route('GET /matches/{id}/notes')
  notes(id: string, @Context() { actor }: CommandContext): Promise<MatchNotes> {
    return this.queries.execute(new GetNotes(actor, id));
  }

  @Route('PUT /matches/{id}/games/{number}/notes')
  async save(id: string, game: number, body: OwnNotes, @Context() context: CommandContext): Promise<SavedNotes> {
    await this.limiter.ration(`notes ${context.actor.id}`, SAVES_ALLOWED);
    return this.commands.execute(new SaveNotes(context, id, game, body));
  }

  @Route('DELETE /matches/{id}/shared-notes/{player}')
  unshare(id: string, author: string, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new UnshareNotes(context, id, author));
  }

  @Route('GET /matches/{id}/notes/download')
  async download(id: string, @Context() { actor }: CommandContext): Promise<StreamableFile> {
    return textFile(await this.queries.execute(new DownloadNotes(actor, id)));
  }
}
