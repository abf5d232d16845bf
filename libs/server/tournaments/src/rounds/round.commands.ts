import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { DraftChange, NewDraft } from '@scorebook/contracts';
import {
  checkDraft,
  closeCheckIn,
  draftEvent,
  fixturesOfRound,
  hasLeft,
  isPaired,
  lockedFixtures,
  makeDraw,
  pairingOf,
  pairingRequest,
  playersIn,
  publishDraft,
  publishedPairing,
  releaseRound,
  roundToDraft,
  takeRatings,
  type Proceedings,
  type TournamentState,
} from '@scorebook/domain';
import { accepted, refusal, Texts, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { TournamentRatings } from '../ratings/tournament-ratings';
import { proceed, TournamentWriter } from '../writer/tournament-writer';
import { Pairer } from './pairer';

@Injectable()
export class Drafter {
  constructor(
    private readonly pairer: Pairer,
    private readonly people: People,
    private readonly ratings: TournamentRatings,
    private readonly tournaments: TournamentWriter,
  ) {}

  begunIn(unit: UnitOfWork, state: TournamentState, round: number): Promise<Set<string>> {
    return this.tournaments.begunAmong(unit, fixturesOfRound(state, round));
  }

  /** Settles who plays, and with what rating. It does nothing once the tournament has started. */
  async readyForDraw(acts: Proceedings): Promise<Proceedings> {
    // A Swiss can withdraw a player before any round, but a bracket or a schedule is drawn once.
    const gone = isPaired(acts.state) ? [] : await this.erasedIn(acts.state);
    const { state } = accepted(closeCheckIn(acts, gone));
    return state.status === 'draft' ? takeRatings(acts, await this.ratings.forSeeding(state, state.players)) : acts;
  }

  /** Starts the tournament if need be, and drafts a round. */
  async draft(
    unit: UnitOfWork,
    acts: Proceedings,
    { round: which = 'next', by = 'rules' }: NewDraft,
  ): Promise<Proceedings> {
    const round = accepted(roundToDraft(acts.state, which === 'current'));
    const { state } = await this.withdrawErased(makeDraw(await this.readyForDraw(acts)));
    const begun = await this.begunIn(unit, state, round);
    if (by === 'hand')
      return acts.record(
        draftEvent(round, which === 'current' ? publishedPairing(state, begun) : { pairs: [], bye: null }, true),
      );

    const locked = pairingOf(state, lockedFixtures(state, round, begun));
    const playing = new Set(playersIn(locked));
    const request = pairingRequest(state, round);
    const { pairs, bye } = await this.pairer.pair({
      ...request,
      present: request.present.filter((player) => !playing.has(player)),
    });
    return acts.record(draftEvent(round, { pairs: [...locked.pairs, ...pairs], bye }, false));
  }

  private async erasedIn({ players }: TournamentState): Promise<string[]> {
    const people = players.map(await this.people.lookUp(players));
    return people.filter(({ member, name }) => member && name === null).map(({ id }) => id);
  }

  private async withdrawErased(acts: Proceedings): Promise<Proceedings> {
    for (const player of (await this.erasedIn(acts.state)).filter((id) => !hasLeft(acts.state, id))) {
      acts.record({ type: 'tournament.entry-changed', data: { player, status: 'withdrawn', note: null } });
    }
    return acts;
  }
}

/** Publishes the draft or, when there is none, whatever the format has next. */
export class PublishRound extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly reason?: string,
  ) {
    super();
  }
}

@CommandHandler(PublishRound)
export class PublishRoundHandler implements ICommandHandler<PublishRound> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly drafter: Drafter,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, reason }: PublishRound): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const acts = proceed(await this.tournaments.load(unit, id));
      if (!isPaired(acts.state))
        return this.tournaments.record(unit, id, accepted(releaseRound(await this.drafter.readyForDraw(acts))));
      const { state } = acts.state.draft ? acts : await this.drafter.draft(unit, acts, {});
      const begun = await this.drafter.begunIn(unit, state, state.draft?.round ?? 0);
      const note = this.texts.note(unit, reason, state.players);
      await this.tournaments.record(unit, id, accepted(publishDraft(acts, { note }, begun)));
    });
  }
}

export class DraftRound extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: NewDraft,
  ) {
    super();
  }
}

@CommandHandler(DraftRound)
export class DraftRoundHandler implements ICommandHandler<DraftRound> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly drafter: Drafter,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, request }: DraftRound): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const { events } = await this.drafter.draft(unit, proceed(await this.tournaments.load(unit, id)), request);
      await this.tournaments.record(unit, id, events);
    });
  }
}

export class EditDraft extends Command<void> {
  /** Null discards it. */
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly pairing: DraftChange | null,
  ) {
    super();
  }
}

@CommandHandler(EditDraft)
export class EditDraftHandler implements ICommandHandler<EditDraft> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly drafter: Drafter,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, pairing }: EditDraft): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const state = await this.tournaments.load(unit, id);
      if (!state.draft) throw refusal('draft-not-found');
      if (!pairing) return this.tournaments.record(unit, id, [{ type: 'tournament.draft-discarded', data: {} }]);
      const { round, revision } = state.draft;
      if ((pairing.revision ?? revision) !== revision) throw refusal('draft-changed');
      const checked = accepted(checkDraft(state, round, pairing, await this.drafter.begunIn(unit, state, round)));
      await this.tournaments.record(unit, id, [draftEvent(round, checked, true)]);
    });
  }
}
