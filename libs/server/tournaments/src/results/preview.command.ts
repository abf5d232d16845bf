import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { FixtureResult, Preview, Standing as ShownStanding } from '@scorebook/contracts';
import {
  groupTablesOf,
  standingsOf,
  type FixtureState,
  type MatchState,
  type Standing,
  type TournamentState,
} from '@scorebook/domain';
import { NO_PRIZES, prizeList, sharesWon, totalOf, winnersOf, type WonShare } from '@scorebook/prizes';
import { UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { MatchWriter } from '@scorebook/server-play';
import { PrizeCategories } from '../prize-list/prize-categories';
import { TournamentRatings } from '../ratings/tournament-ratings';
import { TournamentWriter } from '../writer/tournament-writer';
import { ResultWriter, type FixtureAddress } from './result.commands';
import { lookUpEntrants } from '../views/entrant-names';

/** Enters the result as `EnterResult` would, and commits nothing. */
export class PreviewResult extends Command<Preview> {
  constructor(
    readonly context: CommandContext,
    readonly at: FixtureAddress,
    readonly request: FixtureResult,
  ) {
    super();
  }
}

@CommandHandler(PreviewResult)
export class PreviewResultHandler implements ICommandHandler<PreviewResult> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly categories: PrizeCategories,
    private readonly results: ResultWriter,
    private readonly matches: MatchWriter,
    private readonly people: People,
    private readonly ratings: TournamentRatings,
    private readonly tournaments: TournamentWriter,
  ) {}

  async execute({ context, at, request }: PreviewResult): Promise<Preview> {
    const unit = this.units.rehearse(context);
    const { state: before, fixture, match } = await this.tournaments.loadFixture(unit, at.id, at.fixture);
    // The arbiter looks at the effect before writing the reason.
    const events = await this.results.enter(unit, at, { ...request, reason: 'preview' });
    const after = await this.tournaments.load(unit, at.id);
    const list = (await unit.load(prizeList, at.id)) ?? NO_PRIZES;
    const qualified = await this.categories.of(before, list.rules);
    const wonIn = (state: TournamentState): WonShare[] => sharesWon(state, standingsOf(state), list, qualified);
    const [formerly, now] = [wonIn(before), wonIn(after)];
    const moneyIn = (shares: WonShare[], player: string): number =>
      totalOf(shares.filter((each) => each.player === player));
    const [recorded] = events.flatMap((event) => (event.type === 'tournament.result-recorded' ? event.data : []));
    return {
      changes: await this.standingChanges(before, after),
      group: await this.groupChange(before, after, fixture),
      prizes: list.rules
        .map((_, prize) => ({ prize, before: winnersOf(formerly, prize), after: winnersOf(now, prize) }))
        .filter((each) => each.before.toSorted().join() !== each.after.toSorted().join()),
      prizeMoney: [...new Set([...formerly, ...now].map(({ player }) => player))]
        .map((player) => ({ player, before: moneyIn(formerly, player), after: moneyIn(now, player) }))
        .filter((each) => each.before !== each.after),
      ratings: await this.ratingChanges(match, await this.matches.load(unit, match.id)),
      cleared: events.flatMap(({ type, data }) =>
        (type === 'tournament.fixture-cleared' || type === 'tournament.fixture-removed') && data.match
          ? data.fixture
          : [],
      ),
      kept: recorded?.kept ?? false,
      ratingOnly: recorded?.ratingOnly ?? false,
    };
  }

  private async standingChanges(former: TournamentState, state: TournamentState): Promise<Preview['changes']> {
    const person = await lookUpEntrants(this.people, former);
    const byPlayer = (rows: readonly Standing[]): Map<string, ShownStanding> =>
      new Map(rows.map((row) => [row.player, { ...row, name: person(row.player).name }]));
    const [before, after] = [byPlayer(standingsOf(former)), byPlayer(standingsOf(state))];
    const placing = (row: ShownStanding | null): string => JSON.stringify([row?.rank, row?.points, row?.tiebreaks]);
    return [...new Set([...after.keys(), ...before.keys()])]
      .map((player) => ({ player, before: before.get(player) ?? null, after: after.get(player) ?? null }))
      .filter((row) => placing(row.before) !== placing(row.after));
  }

  private async groupChange(
    former: TournamentState,
    state: TournamentState,
    { group }: FixtureState,
  ): Promise<Preview['group']> {
    if (group === undefined) return undefined;
    const person = await lookUpEntrants(this.people, former);
    const [before, after] = [former, state].map((each) => {
      const table = groupTablesOf(each).find((other) => other.group === group);
      return table && { ...table, rows: table.rows.map((row) => ({ ...row, name: person(row.player).name })) };
    });
    return before && after && { before, after };
  }

  private async ratingChanges(former: MatchState, state: MatchState): Promise<Preview['ratings']> {
    const [before, after] = [(await this.ratings.ofMatch(former)).changes, (await this.ratings.ofMatch(state)).changes];
    const gainIn = (changes: typeof before, id: string): number | null => {
      const own = changes.find(({ player }) => player.id === id);
      return own ? own.after.rating - own.before.rating : null;
    };
    return (after.length > 0 ? after : before)
      .map(({ player }) => ({ player, before: gainIn(before, player.id), after: gainIn(after, player.id) }))
      .filter((each) => each.before !== each.after);
  }
}
