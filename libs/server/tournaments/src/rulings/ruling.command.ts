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
import { accepted, Texts, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { TournamentRatings } from '../ratings/tournament-ratings';
import { proceed, TournamentWriter } from '../writer/tournament-writer';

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
    private readonly units: UnitsOfWork,
    private readonly people: People,
    private readonly ratings: TournamentRatings,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, ruling }: RuleOnTournament): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const state = await this.tournaments.load(unit, id);
      await this.tournaments.record(unit, id, accepted(await this.decide(unit, state, ruling)));
    });
  }

  private async decide(unit: UnitOfWork, state: TournamentState, ruling: Ruling): Promise<Result<TournamentEvent[]>> {
    const acts = proceed(state);
    const subjects = 'player' in ruling ? [ruling.player] : state.players;
    const announcement = ruling.type === 'rules' ? ruling.announcement : undefined;
    const note = this.texts.note(unit, 'reason' in ruling ? ruling.reason : undefined, subjects, announcement);
    switch (ruling.type) {
      case 'enter': {
        const begun = await this.tournaments.begunAmong(unit, isBracket(state) ? state.fixtures : []);
        const player = await this.entrant(unit, ruling.entry);
        const rating = ruling.entry.rating ?? (await this.ratings.forSeeding(state, [player])).get(player) ?? null;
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

  private async entrant(unit: UnitOfWork, entry: LateEntry): Promise<string> {
    if ('player' in entry) return this.people.requireMembers([entry.player], unit).then(() => entry.player);
    const guest = guestId(randomUUID());
    this.people.name(unit, guest, entry.name);
    if (entry.child) this.people.doubtAges(unit, [guest]);
    return guest;
  }
}
