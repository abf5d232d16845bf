import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ResultReport } from '@scorebook/contracts';
import {
  checkTakesReports,
  enterResult,
  fromPoints,
  inPoints,
  refuse,
  reportResult,
  sideOf,
  SYSTEM,
  tableResultOf,
  type MatchEvent,
  type ResultReport as Report,
} from '@scorebook/domain';
import { accepted, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { MatchWriter } from '@scorebook/server-play';
import { TournamentWriter, type FixtureAddress, type LoadedFixture } from '@scorebook/server-tournaments';
import { hallRefusal } from './refusals';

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
function matchEvents(
  { state, fixture, match }: LoadedFixture,
  report: Omit<Report, 'player'>,
  now: string,
): MatchEvent[] {
  const result = accepted(
    tableResultOf(state, fixture, match, {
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
    private readonly units: UnitsOfWork,
    private readonly matches: MatchWriter,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, at, request }: ReportResult): Promise<void> {
    return this.units.run(context, at.id, async (unit) => {
      const loaded = await this.tournaments.loadFixture(unit, at.id, at.fixture);
      const { state, fixture, match } = loaded;
      if ((request.matchId ?? match.id) !== match.id) return accepted(refuse('result-stands'));
      accepted(checkTakesReports(state));
      const report = {
        player: sideOf(state, fixture.seated, unit.actor.id),
        winner: request.winner,
        score: request.score ? accepted(fromPoints(match.game, request.score)) : null,
        playedOn: request.playedOn ?? null,
      };
      const { events, agreed } = accepted(reportResult(fixture, report));
      if (events.length === 0) return;
      if (match.begun || match.result) throw hallRefusal('played-online');
      // A report that could never be recorded is refused now, and not when the opponent confirms it.
      matchEvents(loaded, report, unit.at);
      await this.tournaments.record(unit, at.id, events);
      if (!agreed) return;
      await this.matches.record(unit, match, matchEvents(loaded, agreed, unit.at));
      await this.tournaments.acceptResult(unit, await this.tournaments.loadFixture(unit, at.id, at.fixture), 'players');
    });
  }
}
