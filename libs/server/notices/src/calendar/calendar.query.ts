import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { tournament } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { digestOf, Streams, Texts, Views, Wordings } from '@scorebook/server-kernel';
import { CLUB_NAME, People } from '@scorebook/server-people';
import { TournamentEntity, TOURNAMENTS } from '@scorebook/server-tournaments';
import { ArrayOverlap } from 'typeorm';
import { RUNNING } from '../agenda/agenda-reader';
import { NameReader } from '../agenda/name-reader';
import { byPerson, type OwnFixture } from '../agenda/own-fixtures';
import { noticeText } from '../messages';
import { noticeRefusal } from '../refusals';
import { eventOf } from './calendar-events';
import { CalendarEntity } from './calendar.entity';

/** Of the member's latest tournaments, besides all that are running. */
const LATEST = 10;
const REFRESH_SECONDS = 3600;

export class GetCalendar extends Query<string> {
  constructor(
    readonly secret: string,
    /** Where the club is reached, for links. */
    readonly origin: string,
  ) {
    super();
  }
}

@QueryHandler(GetCalendar)
export class GetCalendarHandler implements IQueryHandler<GetCalendar> {
  constructor(
    private readonly database: Database,
    private readonly names: NameReader,
    private readonly people: People,
    private readonly streams: Streams,
    private readonly texts: Texts,
    private readonly views: Views,
    private readonly wordings: Wordings,
  ) {}

  async execute({ secret, origin }: GetCalendar): Promise<string> {
    const calendar = await this.database.repository(CalendarEntity).findOneBy({ digest: digestOf(secret) });
    if (!calendar) throw noticeRefusal('calendar-not-found');
    const fixtures = await this.fixturesOf(await this.people.idsOf(calendar.memberId));
    const names = await this.names.read(fixtures.map(({ state, opponents }) => ({ opponents, tournament: state.id })));
    const wording = this.wordings.in(calendar.language);
    const club = (await this.texts.get<string>(CLUB_NAME)) ?? noticeText('club');
    // Imported here, so that a club without calendars starts without it.
    const { ICalCalendar } = await import('ical-generator');
    const feed = new ICalCalendar({
      name: wording.format(noticeText('calendar', { club })),
      prodId: { company: 'Scorebook', product: 'Fixtures', language: calendar.language },
      ttl: REFRESH_SECONDS,
      events: fixtures.flatMap((own) => eventOf(own, own.version, { names, wording, origin })),
    });
    return `${feed.toString()}\r\n`;
  }

  private async fixturesOf(ids: readonly string[]): Promise<(OwnFixture & { version: number })[]> {
    await this.views.current(TOURNAMENTS);
    const [rows, own] = [this.database.repository(TournamentEntity), { players: ArrayOverlap([...ids]) }];
    const listed = [
      ...(await rows.pick(['id'], { where: RUNNING })),
      ...(await rows.pick(['id'], { where: own, order: { position: 'DESC' }, take: LATEST })),
    ];
    const found = [];
    for (const id of new Set(listed.map((row) => row.id))) {
      const { state, head } = await this.streams.load(tournament, id);
      const index = state && byPerson(state, state.fixtures);
      found.push(...ids.flatMap((each) => index?.get(each) ?? []).map((each) => ({ ...each, version: head.version })));
    }
    return found;
  }
}
