import { Injectable } from '@nestjs/common';
import { belongsTo, idOf, match, tournament } from '@scorebook/domain';
import { EventStore, merkleTree, type StoredEvent } from '@scorebook/event-store';
import { Streams, Views } from '@scorebook/server-kernel';
import { playRefusal } from '@scorebook/server-play';
import { tournamentRefusal } from '@scorebook/server-tournaments';

export interface Extent {
  /** How much of the log the record is signed against. */
  readonly size: number;
  readonly last: StoredEvent;
  readonly events: readonly StoredEvent[];
}

const ENDS_DRAFT = ['tournament.round-published', 'tournament.draft-discarded'];

/** Finds the first draft since one was last published or discarded, and returns the first event of its commit. */
function firstDraftIn(events: readonly StoredEvent[]): StoredEvent | undefined {
  const since = events.slice(events.findLastIndex(({ type }) => ENDS_DRAFT.includes(type)) + 1);
  const drafted = since.find(({ type }) => type === 'tournament.round-drafted');
  return drafted && since.find(({ command }) => command === drafted.command);
}

/**
 * How much of a stream a record or receipt covers. It ends before the commit of a pending draft, which is not public.
 * For a first round, that commit also holds the draw.
 */
@Injectable()
export class PublicExtent {
  constructor(
    private readonly store: EventStore,
    private readonly streams: Streams,
    private readonly views: Views,
  ) {}

  async of(stream: string): Promise<Extent> {
    const head = await this.views.current(merkleTree.name);
    const all = await this.store.readStream(stream, { throughPosition: head });
    const state = belongsTo(tournament, stream) ? await this.streams.stateOf(tournament, idOf(stream)) : null;
    const draft = state?.draft && state.status !== 'finished' ? firstDraftIn(all) : undefined;
    const size = draft ? draft.position - 1 : head;
    const events = all.filter(({ position }) => position <= size);
    const last = events.at(-1);
    if (!last || state?.status === 'discarded')
      throw belongsTo(match, stream) ? playRefusal('match-not-found') : tournamentRefusal('tournament-not-found');
    return { size, last, events };
  }
}
