import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ResultReport } from '@scorebook/contracts';
import {
  enterResult,
  fromPoints,
  inPoints,
  refuseInHall,
  reportResult,
  SYSTEM,
  tableResultOf,
  type MatchEvent,
  type ResultReport as Report,
} from '@scorebook/domain';
import { MatchWriter } from '../matches/match-writer';
import { Changes, type CommandContext } from '../platform/changes';
import { accepted } from '../platform/refusals';
import type { FixtureAddress } from '../tournaments/result.commands';
import { TournamentWriter, type LoadedFixture } from '../tournaments/tournament-writer';

export class ReportResult extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly at: FixtureAddress,
    readonly request: ResultReport,
  ) {
    super();
  }
}

/** What the match would record. Players who agree make no ruling, so it is not marked as an arbiter's own match. */
function matchEvents({ fixture, match }: LoadedFixture, report: Omit<Report, 'player'>, now: string): MatchEvent[] {
  const result = accepted(
    tableResultOf(fixture, match, {
      winner: report.winner,
      score: report.score ? inPoints(match.game, report.score) : undefined,
      playedOn: report.playedOn ?? undefined,
    }),
  );
  return accepted(enterResult(match, { ...result, actor: SYSTEM, note: null }, now));
}

@CommandHandler(ReportResult)
export class ReportResultHandler implements ICommandHandler<ReportResult> {
  constructor(
    private readonly changes: Changes,
    private readonly matches: MatchWriter,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, at, request }: ReportResult): Promise<void> {
    return this.changes.run(context, at.id, async (change) => {
      const loaded = await this.tournaments.loadFixture(change, at.id, at.fixture);
      const { fixture, match } = loaded;
      if ((request.matchId ?? match.id) !== match.id) return accepted(refuseInHall('result-stands'));
      const report = {
        player: change.actor.id,
        winner: request.winner,
        score: request.score ? accepted(fromPoints(match.game, request.score)) : null,
        playedOn: request.playedOn ?? null,
      };
      const { events, agreed } = accepted(reportResult(fixture, report));
      if (events.length === 0) return;
      if (match.begun || match.result) return accepted(refuseInHall('played-online'));
      // A report that could never be recorded is refused now, and not when the opponent confirms it.
      matchEvents(loaded, report, change.at);
      await this.tournaments.record(change, at.id, events);
      if (!agreed) return;
      await this.matches.record(change, match, matchEvents(loaded, agreed, change.at));
      await this.tournaments.acceptResult(
        change,
        await this.tournaments.loadFixture(change, at.id, at.fixture),
        'players',
      );
    });
  }
}
