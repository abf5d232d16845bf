import { Injectable } from '@nestjs/common';
import type { NewTournament } from '@scorebook/contracts';
import { refuse, setUpTournament, type TournamentEvent, type TournamentState } from '@scorebook/domain';
import type { Result } from '@scorebook/games-core';
import type { UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { teamSetup } from '@scorebook/teams';
import { Squads } from './squads';

/** Decides on a new draft, or on a draft's new set-up, and sees that everyone whom it names is known. */
@Injectable()
export class SetUpReader {
  constructor(
    private readonly people: People,
    private readonly squads: Squads,
  ) {}

  async decide(
    unit: UnitOfWork,
    state: TournamentState | null,
    asked: NewTournament,
  ): Promise<Result<TournamentEvent[]>> {
    const { players = [], teams, teamRules, ...others } = asked;
    const { partners = {} } = others;
    if (!teams) {
      const decided = teamRules ? refuse('not-for-players') : setUpTournament(state, { ...others, players });
      if (decided.ok) await this.people.requireMembers([...players, ...Object.values(partners)], unit, state?.players);
      return decided;
    }
    if (players.length > 0) return refuse('teams-only');
    const entries = [];
    for (const team of teams) entries.push(await this.squads.entryOf(unit, state, team));
    const request = {
      ...others,
      teamRules,
      players: entries.map(({ player }) => player),
      squads: Object.fromEntries(entries.map(({ player, squad }) => [player, squad])),
      ratings: { ...asked.ratings, ...Object.fromEntries(entries.flatMap(({ ratings }) => Object.entries(ratings))) },
    };
    return setUpTournament(state, request, teamSetup(request));
  }
}
