import { Command, CommandHandler, type CommandBus, type ICommandHandler } from '@nestjs/cqrs';
import { belongsTo, idOf, reviseLists, season, SYSTEM, tournament } from '@scorebook/domain';
import { Database, type ProcessManager, type StoredEvent } from '@scorebook/event-store';
import { UnitsOfWork, Views, type CommandContext } from '@scorebook/server-kernel';
import { ArrayContains, Raw } from 'typeorm';
import { existing, SeasonReader } from './season-reader';
import { SeasonEntity } from './season.entity';
import { SEASONS } from './seasons.projection';

export const REVISE_LISTS = 'revise-season-lists';

/** Any other change to a finished tournament's places reopens it, and is caught when it finishes again. */
const CONCERNS = new Set([
  'tournament.result-recorded',
  'tournament.result-undone',
  'tournament.entry-changed',
  'tournament.rules-changed',
  'tournament.bye-set',
  'tournament.absence-set',
  'tournament.cancelled',
  'tournament.reinstated',
  'tournament.lot-drawn',
  'tournament.finished',
  'tournament.revised',
  'tournament.results-listed',
  'tournament.revision-undone',
  'member.absorbed',
  'season.changed',
  // A correction may have come in while the list was being published.
  'season.list-published',
]);

class ReviseLists extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly changed: Pick<StoredEvent, 'stream' | 'position'>,
  ) {
    super();
  }
}

@CommandHandler(ReviseLists)
export class ReviseListsHandler implements ICommandHandler<ReviseLists> {
  /**
   * The log position at which each season was last checked. Earlier events are skipped, so a burst costs only one
   * check.
   */
  private readonly reviewedThrough = new Map<string, number>();

  constructor(
    private readonly units: UnitsOfWork,
    private readonly database: Database,
    private readonly reader: SeasonReader,
    private readonly views: Views,
  ) {}

  async execute({ context, changed }: ReviseLists): Promise<void> {
    const ids = (await this.seasonsTouchedBy(changed.stream)).filter(
      (id) => changed.position > (this.reviewedThrough.get(id) ?? 0),
    );
    if (ids.length === 0) return;
    const head = await this.views.current(SEASONS);
    await this.units.run(context, REVISE_LISTS, async (unit) => {
      for (const id of ids) {
        const state = existing(await unit.load(season, id));
        unit.record(season, id, reviseLists(state, await this.reader.facts(state)));
      }
    });
    for (const id of ids) this.reviewedThrough.set(id, head);
  }

  private async seasonsTouchedBy(stream: string): Promise<string[]> {
    // A tournament's event need not wait for the projection: this process waited for it at every earlier publication.
    if (!belongsTo(tournament, stream)) await this.views.current(SEASONS);
    const anyPublished = Raw((tournaments) => `${tournaments} <> '{}'`);
    const where = belongsTo(tournament, stream)
      ? { publishedTournaments: ArrayContains([idOf(stream)]) }
      : { publishedTournaments: anyPublished, ...(belongsTo(season, stream) && { id: idOf(stream) }) };
    const rows = await this.database.repository(SeasonEntity).pick(['id'], { where });
    return rows.map(({ id }) => id);
  }
}

/** Gives a published list its next revision when a correction, a merge or a change of rules alters it. */
export function reviseSeasonLists(commands: CommandBus): ProcessManager {
  return {
    name: REVISE_LISTS,
    concerns: ({ type }) => CONCERNS.has(type),
    react: (event, checkpoint) => commands.execute(new ReviseLists({ actor: SYSTEM, checkpoint }, event)),
  };
}
