import { Injectable } from '@nestjs/common';
import type { NewDraft } from '@scorebook/contracts';
import {
  closeCheckIn,
  draftEvent,
  entrantOf,
  fixturesOfRound,
  hasLeft,
  lockedFixtures,
  makeDraw,
  pairingOf,
  personsIn,
  playersIn,
  presentFor,
  publishedPairing,
  roundToDraft,
  takeRatings,
  traitsOf,
  type TournamentDecision,
  type TournamentState,
} from '@scorebook/domain';
import { editedDraft, withDraftRules } from '@scorebook/rounds';
import { accepted, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { TournamentRatings } from '../ratings/tournament-ratings';
import { StartingRatings } from '../trf/starting-ratings';
import { TournamentWriter } from '../writer/tournament-writer';
import { Pairer } from './pairer';

@Injectable()
export class Drafter {
  constructor(
    private readonly pairer: Pairer,
    private readonly people: People,
    private readonly ratings: TournamentRatings,
    private readonly starting: StartingRatings,
    private readonly tournaments: TournamentWriter,
  ) {}

  begunIn(unit: UnitOfWork, state: TournamentState, round: number): Promise<Set<string>> {
    return this.tournaments.begunAmong(unit, fixturesOfRound(state, round));
  }

  /**
   * Settles who plays, and with what rating, and gives the order of those whose ratings are equal. It does nothing once
   * the tournament has started.
   */
  async readyForDraw(unit: UnitOfWork, decision: TournamentDecision): Promise<readonly string[]> {
    // A Swiss can withdraw a player before any round, but a bracket or a schedule is drawn once.
    const gone = traitsOf(decision.state).paired ? [] : await this.erasedIn(decision.state);
    const { state } = accepted(closeCheckIn(decision, gone));
    if (state.status !== 'draft') return [];
    takeRatings(decision, await this.ratings.forSeeding(state, personsIn(state)));
    await this.starting.take(unit, state, personsIn(state));
    return this.starting.amongEquals(state);
  }

  /** Starts the tournament if need be, and drafts a round. */
  async draft(
    unit: UnitOfWork,
    decision: TournamentDecision,
    { round: which = 'next', by = 'rules', rules = {} }: NewDraft,
  ): Promise<TournamentDecision> {
    const round = accepted(roundToDraft(decision.state, which === 'current'));
    const { state } = await this.withdrawErased(makeDraw(decision, await this.readyForDraw(unit, decision)));
    const begun = await this.begunIn(unit, state, round);
    if (by === 'hand')
      return decision.record(
        draftEvent(round, which === 'current' ? publishedPairing(state, begun) : { pairs: [], bye: null }, true),
      );

    const locked = pairingOf(state, lockedFixtures(state, round, begun));
    const playing = new Set(playersIn(locked));
    const present = presentFor(state, round).filter((player) => !playing.has(player));
    const { pairs, bye } = await this.pairer.pair(accepted(withDraftRules(state, rules)), round, present);
    const pairing = { pairs: [...locked.pairs, ...pairs], bye };
    // Whoever eases a rule answers for the boards that come of it.
    const eased = Object.keys(rules).length > 0 && editedDraft({ round, ...locked }, pairing, unit.actor.id);
    return decision.record(eased || draftEvent(round, pairing, false));
  }

  private async erasedIn(state: TournamentState): Promise<string[]> {
    // A team plays on without an erased player.
    const persons = state.squads ? [] : personsIn(state);
    const people = persons.map(await this.people.lookUp(persons));
    // A file may name nobody, but the guests of a section all had names.
    const named = state.section !== undefined && !traitsOf(state).fromFile;
    return [
      ...new Set(
        people.filter(({ member, name }) => (member || named) && name === null).map(({ id }) => entrantOf(state, id)),
      ),
    ];
  }

  private async withdrawErased(decision: TournamentDecision): Promise<TournamentDecision> {
    for (const player of (await this.erasedIn(decision.state)).filter((id) => !hasLeft(decision.state, id))) {
      decision.record({ type: 'tournament.entry-changed', data: { player, status: 'withdrawn', note: null } });
    }
    return decision;
  }
}
