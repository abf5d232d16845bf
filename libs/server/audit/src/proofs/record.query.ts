import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import {
  belongsTo,
  match,
  personsIn,
  streamOf,
  tournament,
  type DomainEvent,
  type TournamentEvent,
} from '@scorebook/domain';
import { Notary, type StoredEvent } from '@scorebook/event-store';
import { Streams, Texts } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { playRefusal } from '@scorebook/server-play';
import { lookUpEntrants, tournamentRefusal } from '@scorebook/server-tournaments';
import { PublicExtent } from './public-extent';
import { unpublishedDrafts } from './unpublished-drafts';

/** The verifiable record of a match, or of a tournament with all its matches. */
export class GetRecord extends Query<Buffer> {
  constructor(
    readonly category: 'match' | 'tournament',
    readonly id: string,
  ) {
    super();
  }
}

function matchesOpenedIn(events: readonly StoredEvent[]): string[] {
  return (events as readonly DomainEvent[] as readonly TournamentEvent[]).flatMap(({ type, data }) =>
    type === 'tournament.fixture-opened' ? streamOf(match, data.match) : [],
  );
}

@QueryHandler(GetRecord)
export class GetRecordHandler implements IQueryHandler<GetRecord> {
  constructor(
    private readonly notary: Notary,
    private readonly people: People,
    private readonly streams: Streams,
    private readonly texts: Texts,
    private readonly extent: PublicExtent,
  ) {}

  async execute({ category, id }: GetRecord): Promise<Buffer> {
    const subject = streamOf({ category }, id);
    const { size, events } = await this.extent.of(subject);
    const state = await (belongsTo(match, subject)
      ? this.streams.stateOf(match, id)
      : this.streams.stateOf(tournament, id));
    if (!state) throw category === 'match' ? playRefusal('match-not-found') : tournamentRefusal('tournament-not-found');

    const ids = [
      ...new Set([
        ...state.players,
        ...('entries' in state ? personsIn(state) : []),
        ...events.map(({ actor }) => actor),
      ]),
    ];
    const person = await this.people.lookUp(ids);
    const entrant = 'entries' in state ? await lookUpEntrants(this.people, state) : person;
    const names = ids.map((each): [string, string | null] => [each, entrant(each).name ?? person(each).name]);
    const labels = [...(await this.texts.find<string>([subject])), ...names];
    return this.notary.record({
      subject,
      size,
      withheld: unpublishedDrafts(events),
      streams: [subject, ...matchesOpenedIn(events)],
      unverifiedLabels: Object.fromEntries(labels.flatMap(([key, name]) => (name === null ? [] : [[key, name]]))),
    });
  }
}
