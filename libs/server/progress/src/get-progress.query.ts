import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { backgammon } from '@scorebook/backgammon';
import type { Progress, ProgressSeries } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { averageOf } from '@scorebook/review';
import { FairPlay } from '@scorebook/server-analysis';
import { Views } from '@scorebook/server-kernel';
import { People, type PersonById } from '@scorebook/server-people';
import { MatchEntity, MATCHES } from '@scorebook/server-play';
import { Any, Raw, type FindOptionsWhere } from 'typeorm';
import { readableMarks, type PlayerMark } from './readable-marks';
import { ReviewStates } from './review-states';

/** Each is read whole once, so there is a limit on the reviewed matches, and another on those that may hold a review. */
const LATEST = 300;

export class GetProgress extends Query<Progress> {
  constructor(
    readonly reader: Actor | null,
    readonly id: string,
  ) {
    super();
  }
}

function inOrderOfPlay(a: MatchEntity, b: MatchEntity): number {
  return a.playedOn === b.playedOn ? a.position - b.position : a.playedOn < b.playedOn ? -1 : 1;
}

function seriesOf(marks: readonly PlayerMark[], person: PersonById): ProgressSeries[] {
  const groups = new Map<string, [PlayerMark, ...PlayerMark[]]>();
  for (const each of marks) {
    const key = `${each.row.kind} ${each.row.variant} ${each.mark}`;
    if (!groups.get(key)?.push(each)) groups.set(key, [each]);
  }
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .map((group) => ({
      kind: group[0].row.kind,
      variant: group[0].row.variant,
      mark: group[0].mark,
      unproven: group.some(({ unproven }) => unproven),
      ...averageOf(group),
      points: group.map(({ row, opponent, value, decisions }) => ({
        match: row.id,
        playedOn: row.summary.playedOn,
        opponent: person(opponent),
        value,
        decisions,
      })),
    }));
}

@QueryHandler(GetProgress)
export class GetProgressHandler implements IQueryHandler<GetProgress> {
  constructor(
    private readonly database: Database,
    private readonly fairPlay: FairPlay,
    private readonly people: People,
    private readonly states: ReviewStates,
    private readonly views: Views,
  ) {}

  async execute({ reader, id }: GetProgress): Promise<Progress> {
    const ids = await this.people.idsOf(id);
    await this.views.current(MATCHES);
    const reviewed = await this.latest(ids, {
      id: Raw((match) => `EXISTS (SELECT FROM reviews WHERE match_id = ${match} AND analysis IS NOT NULL)`),
    });
    // Only eXtreme Gammon's files bring a review with them.
    const recorded = await this.latest(ids, { kind: backgammon.kind, begun: true });
    const imported = recorded.filter(({ summary }) => summary.origin === 'imported');
    const rows = [...new Map([...reviewed, ...imported].map((row) => [row.id, row])).values()].sort(inOrderOfPlay);
    const { marks, ...rest } = await readableMarks(this.fairPlay, reader, await this.states.of(rows));
    const own = marks.filter(({ player }) => ids.includes(player));
    return { series: seriesOf(own, await this.people.lookUp(own.map(({ opponent }) => opponent))), ...rest };
  }

  private latest(ids: readonly string[], condition: FindOptionsWhere<MatchEntity>): Promise<MatchEntity[]> {
    const seats = [{ firstPlayer: Any(ids) }, { secondPlayer: Any(ids) }];
    return this.database.repository(MatchEntity).find({
      where: seats.map((seat) => ({ ...seat, ...condition, phase: 'over' })),
      order: { playedOn: 'DESC', position: 'DESC' },
      take: LATEST,
    });
  }
}
