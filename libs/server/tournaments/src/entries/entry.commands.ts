import { randomUUID } from 'node:crypto';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Attendance, ByeChange, EntryChange, LateEntry, ReEntry } from '@scorebook/contracts';
import {
  changeEntry,
  enterLate,
  entryOf,
  fideRatingOf,
  guestId,
  isMemberId,
  isMinor,
  personsIn,
  personsOf,
  ratingOf,
  reEnter,
  setAttendance,
  setBye,
  traitsOf,
  type Details,
  type Persons,
  type TournamentState,
} from '@scorebook/domain';
import { Texts, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { TournamentRatings } from '../ratings/tournament-ratings';
import { StartingRatings } from '../trf/starting-ratings';
import { TournamentTrf, speedIn } from '../trf/tournament-trf';
import { TournamentCommand } from '../writer/tournament-command';
import { newDecision, TournamentWriter } from '../writer/tournament-writer';

function expectedIn({ expected }: TournamentState): string[] {
  return expected.map(({ player }) => player);
}

/** Enters a member, or a new guest, after the start. */
export class EnterLate extends TournamentCommand<LateEntry> {}

@CommandHandler(EnterLate)
export class EnterLateHandler implements ICommandHandler<EnterLate> {
  constructor(
    private readonly files: TournamentTrf,
    private readonly people: People,
    private readonly ratings: TournamentRatings,
    private readonly starting: StartingRatings,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: EnterLate): Promise<void> {
    const entry = command.request;
    return this.tournaments.run(command, async (state, unit) => {
      const begun = await this.tournaments.begunAmong(unit, traitsOf(state).bracket ? state.fixtures : []);
      const player = await this.entrant(unit, entry, expectedIn(state));
      const partner = 'partner' in entry ? entry.partner : undefined;
      const persons: Persons = partner === undefined ? personsOf(state, player) : [player, partner];
      const given = 'player' in entry ? (await this.people.recordsOf([player])).get(player)?.details : entry.details;
      if (given && state.kind === 'chess') this.starting.keep(unit, state.id, [[player, given]]);
      const rating =
        entry.rating ??
        (await this.fideRating(state, given)) ??
        ratingOf(persons, await this.ratings.forSeeding(state, persons));
      return enterLate(newDecision(state, unit), { player, partner, rating, callOff: entry.callOff }, begun);
    });
  }

  /** Where the field was seeded by FIDE's ratings, a late-comer is too. */
  private async fideRating(state: TournamentState, given: Partial<Details> = {}): Promise<number | null> {
    const { outsideRatings = [] } = given;
    if (state.kind !== 'chess' || state.draw !== 'rating' || outsideRatings.length === 0) return null;
    const [kept, speed] = [await this.starting.of(state), speedIn((await this.files.headerOf(state)).details)];
    const byFide = state.players.some((player) => {
      const rating = fideRatingOf(kept(player) ?? { outsideRatings: [] }, speed);
      return rating !== null && rating === entryOf(state, player)?.rating;
    });
    return byFide ? fideRatingOf({ outsideRatings }, speed) : null;
  }

  private async entrant(unit: UnitOfWork, entry: LateEntry, expected: readonly string[]): Promise<string> {
    if ('player' in entry)
      return this.people
        .requireMembers(entry.partner ? [entry.player, entry.partner] : [entry.player], unit, expected)
        .then(() => entry.player);
    const guest = guestId(randomUUID());
    if (entry.details) this.people.describe(unit, guest, entry.details);
    this.people.name(unit, guest, entry.name);
    const born = entry.details?.born;
    if (entry.child || (born && isMinor(born, unit.day))) this.people.doubtAges(unit, [guest]);
    return guest;
  }
}

/** Withdraws, brings back or disqualifies a player, or sets their rating or table. */
export class ChangeEntry extends TournamentCommand<EntryChange & { player: string }> {}

@CommandHandler(ChangeEntry)
export class ChangeEntryHandler implements ICommandHandler<ChangeEntry> {
  constructor(
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: ChangeEntry): Promise<void> {
    const { player, reason, ...change } = command.request;
    return this.tournaments.run(command, (state, unit) => {
      const note = this.texts.note(unit, reason, personsIn(state, [player]));
      return changeEntry(newDecision(state, unit), player, { ...change, note });
    });
  }
}

export class SetBye extends TournamentCommand<ByeChange & { player: string; round: number }> {}

@CommandHandler(SetBye)
export class SetByeHandler implements ICommandHandler<SetBye> {
  constructor(private readonly tournaments: TournamentWriter) {}

  execute(command: SetBye): Promise<void> {
    const { player, round, bye } = command.request;
    return this.tournaments.run(command, (state) => setBye(state, player, round, bye));
  }
}

/** Enters a first-round loser again. */
export class ReEnter extends TournamentCommand<ReEntry & { player: string }> {}

@CommandHandler(ReEnter)
export class ReEnterHandler implements ICommandHandler<ReEnter> {
  constructor(
    private readonly people: People,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: ReEnter): Promise<void> {
    return this.tournaments.run(command, async (state, unit) => {
      const decided = reEnter(
        newDecision(state, unit),
        command.request,
        await this.tournaments.begunAmong(unit, state.fixtures),
      );
      if (decided.ok)
        await this.people.requireMembers(personsOf(state, command.request.player).filter(isMemberId), unit);
      return decided;
    });
  }
}

/** Says who is here for the next round. */
export class SetAttendance extends TournamentCommand<Attendance> {}

@CommandHandler(SetAttendance)
export class SetAttendanceHandler implements ICommandHandler<SetAttendance> {
  constructor(
    private readonly people: People,
    private readonly ratings: TournamentRatings,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: SetAttendance): Promise<void> {
    return this.tournaments.run(command, async (state, unit) => {
      const newcomers = command.request.present.filter((player) => !entryOf(state, player));
      const persons = personsIn(state, newcomers);
      await this.people.requireMembers(persons, unit, expectedIn(state));
      const ratings = persons.length > 0 ? await this.ratings.forSeeding(state, persons) : new Map<string, number>();
      return setAttendance(newDecision(state, unit), command.request, ratings);
    });
  }
}
