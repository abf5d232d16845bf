import { Command, CommandHandler, type CommandBus, type ICommandHandler } from '@nestjs/cqrs';
import { idOf, match, SYSTEM, type MatchCreated } from '@scorebook/domain';
import type { ProcessManager, StoredEvent } from '@scorebook/event-store';
import { Streams, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { TournamentWriter } from './tournament-writer';

export const ADVANCE_WINNERS = 'advance-winners';

class AcceptOnlineResult extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly matchId: string,
  ) {
    super();
  }
}

@CommandHandler(AcceptOnlineResult)
export class AcceptOnlineResultHandler implements ICommandHandler<AcceptOnlineResult> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly streams: Streams,
    private readonly tournaments: TournamentWriter,
  ) {}

  async execute({ context, matchId }: AcceptOnlineResult): Promise<void> {
    const link = (await this.streams.stateOf(match, matchId))?.fixture;
    if (!link) return;
    await this.units.run(context, link.tournament, async (unit) => {
      const { fixtures } = await this.tournaments.load(unit, link.tournament);
      // An arbiter may have ruled on the match, or voided it, in the meantime.
      if (!fixtures.some((fixture) => fixture.match === matchId && fixture.status === 'open')) return;
      const loaded = await this.tournaments.loadFixture(unit, link.tournament, link.fixture);
      await this.tournaments.acceptResult(unit, loaded, 'online');
    });
  }
}

/** Recognises a match outside any tournament from the batch alone, which saves loading every match of an import. */
function createsFriendly({ type, stream, data }: StoredEvent, asked: string): boolean {
  return type === 'match.created' && stream === asked && (data as MatchCreated).fixture === null;
}

/** Carries the result of a match played online into its tournament. */
export function advanceWinners(commands: CommandBus): ProcessManager {
  return {
    name: ADVANCE_WINNERS,
    concerns: ({ type, stream }, batch) =>
      type === 'match.finished' && !batch.some((event) => createsFriendly(event, stream)),
    react: ({ stream }, checkpoint) =>
      commands.execute(new AcceptOnlineResult({ actor: SYSTEM, checkpoint }, idOf(stream))),
  };
}
