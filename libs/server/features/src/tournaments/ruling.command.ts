import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ByeChange, EntryChange, LateEntry, Reasoned, RoundTimes, RulesChange } from '@scorebook/contracts';
import {
  changeEntry,
  changeRules,
  enterLate,
  finishEarly,
  guestId,
  isBracket,
  setBye,
  timeRound,
  voidRound,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import type { Result } from '@scorebook/games-core';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { accepted } from '../platform/refusals';
import { Texts } from '../platform/texts';
import { SeedingRatings } from '../ratings/seeding-ratings';
import { proceed, TournamentWriter } from './tournament-writer';

export type Ruling =
  | { readonly type: 'enter'; readonly entry: LateEntry }
  | ({ readonly type: 'entry'; readonly player: string } & EntryChange)
  | ({ readonly type: 'bye'; readonly player: string; readonly round: number } & ByeChange)
  | ({ readonly type: 'rules' } & RulesChange)
  | ({ readonly type: 'void'; readonly round: number } & Reasoned)
  | ({ readonly type: 'times'; readonly round: number } & RoundTimes)
  | ({ readonly type: 'finish' } & Reasoned);

/** An arbiter's decision about the tournament as a whole or about one of its players. */
export class RuleOnTournament extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly ruling: Ruling,
  ) {
    super();
  }
}

@CommandHandler(RuleOnTournament)
export class RuleOnTournamentHandler implements ICommandHandler<RuleOnTournament> {
  constructor(
    private readonly changes: Changes,
    private readonly people: People,
    private readonly ratings: SeedingRatings,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, ruling }: RuleOnTournament): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      const state = await this.tournaments.load(change, id);
      await this.tournaments.record(change, id, accepted(await this.decide(change, state, ruling)));
    });
  }

  private async decide(change: Change, state: TournamentState, ruling: Ruling): Promise<Result<TournamentEvent[]>> {
    const acts = proceed(state);
    const subjects = 'player' in ruling ? [ruling.player] : state.players;
    const announcement = ruling.type === 'rules' ? ruling.announcement : undefined;
    const note = this.texts.note(change, 'reason' in ruling ? ruling.reason : undefined, subjects, announcement);
    switch (ruling.type) {
      case 'enter': {
        const begun = await this.tournaments.begunAmong(change, isBracket(state) ? state.fixtures : []);
        const player = await this.entrant(change, ruling.entry);
        const rating = ruling.entry.rating ?? (await this.ratings.of(state, [player])).get(player) ?? null;
        return enterLate(acts, { player, rating, callOff: ruling.entry.callOff }, begun);
      }
      case 'entry': {
        const { player, status, rating, table, forfeit } = ruling;
        return changeEntry(acts, player, { status, rating, table, forfeit, note });
      }
      case 'bye':
        return setBye(state, ruling.player, ruling.round, ruling.bye);
      case 'rules':
        return changeRules(acts, ruling, { note });
      case 'void':
        return voidRound(acts, ruling.round, { note });
      case 'times':
        return timeRound(state, ruling.round, ruling);
      case 'finish':
        return finishEarly(acts, { note });
    }
  }

  private async entrant(change: Change, entry: LateEntry): Promise<string> {
    if ('player' in entry) return this.people.requireMembers([entry.player], change).then(() => entry.player);
    const guest = guestId(randomUUID());
    this.people.name(change, guest, entry.name);
    if (entry.child) this.people.doubtAges(change, [guest]);
    return guest;
  }
}
