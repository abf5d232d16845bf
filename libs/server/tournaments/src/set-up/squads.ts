import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { NewTeam } from '@scorebook/contracts';
import { guestId, isMemberId, personsIn, teamId, type TournamentState } from '@scorebook/domain';
import { Texts, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import type { TeamEntry } from '@scorebook/teams';
import { tournamentRefusal } from '../refusals';

/** Turns a team as it is asked for into ids. It stages the team's name, and its new guests. */
@Injectable()
export class Squads {
  constructor(
    private readonly people: People,
    private readonly texts: Texts,
  ) {}

  async entryOf(unit: UnitOfWork, state: TournamentState | null, team: NewTeam): Promise<TeamEntry> {
    const { id = '', name, captain = null, squad = [] } = team;
    const player = state?.squads && Object.hasOwn(state.squads, id) ? id : teamId(randomUUID());
    await this.requireKnown(unit, team, state ? personsIn(state, [player]) : []);
    this.texts.put(unit, player, name);
    const ratings: Record<string, number> = {};
    const players = squad.map((each) => {
      if (typeof each === 'string') return each;
      const guest = guestId(randomUUID());
      this.people.name(unit, guest, each.name);
      if (each.child) this.people.doubtAges(unit, [guest]);
      if (each.rating) ratings[guest] = each.rating;
      return guest;
    });
    return { player, squad: { captain, players }, ratings };
  }

  /** Those who belong to the team already may stay, even if they have been erased or merged since. */
  private async requireKnown(
    unit: UnitOfWork,
    { name, captain, squad = [] }: NewTeam,
    belonging: readonly string[],
  ): Promise<void> {
    const named = [...squad, captain].filter(
      (each): each is string => typeof each === 'string' && !belonging.includes(each),
    );
    const known = new Set(await this.people.remaining(named));
    const isUnknown = (each: unknown): boolean => typeof each === 'string' && named.includes(each) && !known.has(each);
    const place = squad.findIndex(isUnknown) + 1;
    if (place > 0) throw tournamentRefusal('unknown-in-squad', { team: name, place });
    if (captain && (isUnknown(captain) || !isMemberId(captain)))
      throw tournamentRefusal('captain-not-member', { team: name });
    this.people.relyOn(unit, named);
  }
}
