import { Injectable } from '@nestjs/common';
import type { NewDraft } from '@scorebook/contracts';
import {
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
  publishedPairing,
  roundToDraft,
  takeRatings,
  type Proceedings,
  type TournamentState,
} from '@scorebook/domain';
import { accepted, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { TournamentRatings } from '../ratings/tournament-ratings';
import { TournamentWriter } from '../writer/tournament-writer';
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
