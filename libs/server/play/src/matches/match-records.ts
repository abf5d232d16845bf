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
import { fold, NOTHING_YET, Texts } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { playRefusal } from '../refusals';
import { publicTags, withoutQuotedTags, withoutWords } from './public-notes';
import { readFinding, type StoredFinding } from './stored-findings';

/** What a file said besides the moves. It can quote the file, so it is erasable. */
export interface FileNotes<Found = Finding> {
  readonly tags: Tags;
  readonly games: readonly (GameNotes & { readonly findings: readonly Found[] })[];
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

  /**
   * Hides personal details from all but officials. Files get passed on, so a child's game is downloaded without them
   * even by an official.
   */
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
      games: anyChild && !viewer ? games.map((game) => withoutWords(game, Boolean(state.sheet))) : games,
    };
  }

  /** Unfiltered: it may hold personal details from the file. Use `readFor` for anything that is shown. */
  async read(id: string): Promise<MatchRecord> {
    const events = await this.store.readStream(streamOf(match, id));
    const { state } = fold(match, NOTHING_YET, events);
    if (!state) throw playRefusal('match-not-found');
    const games = state.games > 0 ? gamesOf(state.game, events as readonly unknown[] as MatchEvent[]) : [];
    const notes = await this.texts.get<FileNotes<StoredFinding>>(state.notes);
    const noted = notes?.games.map((game) => ({ ...game, findings: game.findings.map(readFinding) }));
    return { state, games: games.map((game, index) => ({ ...game, ...noted?.[index] })), tags: notes?.tags ?? {} };
  }
}
