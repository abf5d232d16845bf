import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { MatchAudit } from '@scorebook/contracts';
import { holds, match, openRulings, streamOf, type Actor, type MatchState } from '@scorebook/domain';
import { Database, EventStore } from '@scorebook/event-store';
import { Views } from '@scorebook/server-kernel';
import { playRefusal } from '@scorebook/server-play';
import type { BareEntry } from './bare-entry';
import { EntryNames } from './entry-names';
import { stepsOf } from './event-steps';
import { timelineOf, type Timing } from './match-timeline';
import { describeMatchEvent } from './describe-match-event';
import { TrailEntryEntity } from './trail-entry.entity';
import { TRAIL } from './trail.projection';

/** Tournament events that are left out, since the match has an event of its own for each. */
const MIRRORED = [
  'tournament.fixture-opened',
  'tournament.result-recorded',
  'tournament.fixture-cleared',
  'tournament.fixture-removed',
];
const OFF_THE_BOARD: Timing = { command: '', routine: false, place: null, clocksMs: null, lagCreditMs: null };

export class GetMatchAudit extends Query<MatchAudit> {
  constructor(
    readonly viewer: Actor | null,
    readonly id: string,
    readonly game: number,
  ) {
    super();
  }
}

@QueryHandler(GetMatchAudit)
export class GetMatchAuditHandler implements IQueryHandler<GetMatchAudit> {
  constructor(
    private readonly database: Database,
    private readonly names: EntryNames,
    private readonly store: EventStore,
    private readonly views: Views,
  ) {}

  async execute({ viewer, id, game }: GetMatchAudit): Promise<MatchAudit> {
    const steps = stepsOf(match, null, await this.store.readStream(streamOf(match, id)));
    const state = steps.at(-1)?.after;
    if (!state) throw playRefusal('match-not-found');
    const timeline = timelineOf(steps);
    const own = steps.flatMap((step, index) => {
      const timing = timeline[index] ?? OFF_THE_BOARD;
      return timing.routine && (timing.place?.game ?? game) !== game ? [] : { entry: describeMatchEvent(step), timing };
    });
    const lines = [...own, ...(await this.ofFixture(state)).map((entry) => ({ entry, timing: OFF_THE_BOARD }))];
    lines.sort((a, b) => a.entry.position - b.entry.position);
    const named = await this.names.lookUp(
      viewer,
      lines.map(({ entry }) => entry),
    );
    return {
      items: lines.map(({ entry, timing }) => ({ ...named(entry), ...timing })),
      rulings: viewer && holds(viewer, 'arbiter') ? openRulings(state, viewer) : [],
    };
  }

  /** What the tournament knows about the match, such as the players' reports. */
  private async ofFixture({ id, fixture }: MatchState): Promise<BareEntry[]> {
    if (!fixture) return [];
    await this.views.current(TRAIL);
    const rows = await this.database
      .repository(TrailEntryEntity)
      .findBy({ tournament: fixture.tournament, fixture: fixture.fixture, audience: 'anyone' });
    return rows
      .map(({ entry }) => entry)
      .filter(({ match, type }) => match === id && type.startsWith('tournament.') && !MIRRORED.includes(type));
  }
}
