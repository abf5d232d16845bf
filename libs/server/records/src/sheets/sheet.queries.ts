import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { MatchSheet, ReadingRequest, SheetReading } from '@scorebook/contracts';
import { match, type MatchState } from '@scorebook/domain';
import type { Wording } from '@scorebook/messages';
import { checkTakesSheet } from '@scorebook/records';
import { accepted, Streams, Texts } from '@scorebook/server-kernel';
import { playRefusal } from '@scorebook/server-play';
import { readingOf } from './reading';
import { SheetDrafts } from './sheet-drafts';
import type { SheetNotes } from './sheet.commands';

async function matchForSheet(streams: Streams, id: string): Promise<MatchState> {
  const state = await streams.stateOf(match, id);
  if (!state) throw playRefusal('match-not-found');
  return accepted(checkTakesSheet(state));
}

export class GetSheet extends Query<MatchSheet> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetSheet)
export class GetSheetHandler implements IQueryHandler<GetSheet> {
  constructor(
    private readonly drafts: SheetDrafts,
    private readonly streams: Streams,
    private readonly texts: Texts,
  ) {}

  async execute({ id }: GetSheet): Promise<MatchSheet> {
    const state = await matchForSheet(this.streams, id);
    const saved = await this.texts.get<SheetNotes>(state.sheet?.notes ?? null);
    const draft = await this.drafts.find(state);
    const { notations, needsOpener } = state.game.transcriber;
    return {
      saved: saved?.sheet ?? null,
      draft: draft?.sheet ?? null,
      revision: draft?.revision ?? 0,
      notations: [...notations],
      needsOpener,
    };
  }
}

export class ReadSheet extends Query<SheetReading> {
  constructor(
    readonly id: string,
    readonly request: ReadingRequest,
    readonly wording: Wording,
  ) {
    super();
  }
}

@QueryHandler(ReadSheet)
export class ReadSheetHandler implements IQueryHandler<ReadSheet> {
  constructor(private readonly streams: Streams) {}

  async execute({ id, request, wording }: ReadSheet): Promise<SheetReading> {
    return readingOf(await matchForSheet(this.streams, id), request, wording);
  }
}
