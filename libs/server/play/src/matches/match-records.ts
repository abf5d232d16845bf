import { Injectable } from '@nestjs/common';
import {
  gamesOf,
  holds,
  match,
  streamOf,
  type Actor,
  type MatchEvent,
  type MatchState,
  type RecordedGame,
} from '@scorebook/domain';
import { EventStore } from '@scorebook/event-store';
import type { Finding, GameNotes, ReadMatch, Tags } from '@scorebook/games-core';
import { fold, NOTHING_YET, refusal, Texts } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { publicTags, withoutQuotedTags, withoutWords } from './public-notes';

/** What a file said besides the moves. It can quote the file, so it is erasable. */
export interface FileNotes {
  readonly tags: Tags;
  readonly games: readonly (GameNotes & { readonly findings: readonly Finding[] })[];
}

export function notesOf({ tags, games }: ReadMatch): FileNotes {
  return {
    tags,
    games: games.map(({ findings, annotations, unplayed, review }) => ({ findings, annotations, unplayed, review })),
  };
}

export interface MatchRecord {
  readonly state: MatchState;
  readonly games: readonly (RecordedGame & { readonly findings?: readonly Finding[] })[];
  readonly tags: Tags;
}

@Injectable()
export class MatchRecords {
  constructor(
    private readonly people: People,
    private readonly store: EventStore,
    private readonly texts: Texts,
  ) {}

  /** A file is passed round, so a child's game leaves with the public tags even for an official. */
  async readFor(viewer: Actor | null, id: string, use: 'screen' | 'file'): Promise<MatchRecord> {
    const record = await this.read(id);
    const { state, tags } = record;
    if (state.notes === null) return record;
    const { names, anyChild } = await this.people.publicFaces(state.players);
    if (viewer && holds(viewer, 'arbiter') && !(anyChild && use === 'file')) return record;
    const games = record.games.map(withoutQuotedTags);
    return {
      state,
      tags: publicTags(tags, names, anyChild),
      games: anyChild && !viewer ? games.map(withoutWords) : games,
    };
  }

  /** With everything that the file said, so not for showing. */
  async read(id: string): Promise<MatchRecord> {
    const events = await this.store.readStream(streamOf(match, id));
    const { state } = fold(match, NOTHING_YET, events);
    if (!state) throw refusal('match-not-found');
    const games = state.games > 0 ? gamesOf(state.game, events as readonly unknown[] as MatchEvent[]) : [];
    const notes = await this.texts.get<FileNotes>(state.notes);
    return { state, games: games.map((game, index) => ({ ...game, ...notes?.games[index] })), tags: notes?.tags ?? {} };
  }
}
