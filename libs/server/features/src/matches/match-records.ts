import { Injectable } from '@nestjs/common';
import { gamesOf, match, streamOf, type MatchEvent, type MatchState, type RecordedGame } from '@scorebook/domain';
import { EventStore } from '@scorebook/event-store';
import type { Finding, GameNotes, ReadMatch, Tags } from '@scorebook/games-core';
import { refusal } from '../platform/refusals';
import { NOTHING_YET } from '../platform/state-cache';
import { fold } from '../platform/streams';
import { Texts } from '../platform/texts';

/** What a file said besides the moves. It can quote the file, so it is erasable. */
export interface FileNotes {
  readonly tags: Tags;
  readonly games: readonly (GameNotes & { readonly findings: readonly Finding[] })[];
}

export function notesOf({ tags, games }: ReadMatch): FileNotes {
  return { tags, games: games.map(({ findings, annotations, unplayed }) => ({ findings, annotations, unplayed })) };
}

export interface MatchRecord {
  readonly state: MatchState;
  readonly games: readonly (RecordedGame & { readonly findings?: readonly Finding[] })[];
  readonly tags: Tags;
}

@Injectable()
export class MatchRecords {
  constructor(
    private readonly store: EventStore,
    private readonly texts: Texts,
  ) {}

  async read(id: string): Promise<MatchRecord> {
    const events = await this.store.readStream(streamOf(match, id));
    const { state } = fold(match, NOTHING_YET, events);
    if (!state) throw refusal('match-not-found');
    const games = state.games > 0 ? gamesOf(state.game, events as readonly unknown[] as MatchEvent[]) : [];
    const notes = await this.texts.get<FileNotes>(state.notes);
    return { state, games: games.map((game, index) => ({ ...game, ...notes?.games[index] })), tags: notes?.tags ?? {} };
  }
}
