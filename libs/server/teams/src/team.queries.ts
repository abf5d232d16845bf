import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { lineUpWarnings, type OwnLineUp, type PlayersByBoard, type TeamRulings } from '@scorebook/contracts';
import { entryOf, type Actor, type LineUp } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { accepted, SharedAnswers, type SharedAnswer } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { lookUpEntrants, TournamentParts, TournamentViews } from '@scorebook/server-tournaments';
import { mayReadLineUp, playersByBoard, refuseForTeams, sideIn } from '@scorebook/teams';
import type { SideAddress } from './line-up.commands';
import { SealedLineUpEntity } from './sealed-line-up.entity';

export class GetLineUp extends Query<OwnLineUp> {
  constructor(
    readonly viewer: Actor,
    readonly id: string,
    readonly at: SideAddress,
  ) {
    super();
  }
}

@QueryHandler(GetLineUp)
export class GetLineUpHandler implements IQueryHandler<GetLineUp> {
  constructor(
    private readonly database: Database,
    private readonly parts: TournamentParts,
  ) {}

  async execute({ viewer, id, at }: GetLineUp): Promise<OwnLineUp> {
    const { state, entrants, rounds } = await this.parts.read(id);
    const side = accepted(sideIn(state, at.fixture, at.team));
    const { boards, sealed } = side.fixture.team;
    if (!boards && !mayReadLineUp(state, side, viewer)) accepted(refuseForTeams('not-the-captain'));
    const players = boards?.lineUps[side.seat] ?? (await this.sealed(sealed[side.seat]));
    const fixtures = [...rounds.values()].flatMap((round) => round.fixtures);
    return {
      players: players && [...players],
      warnings: lineUpWarnings({ ...entrants, fixtures }, at.team, players ?? []),
    };
  }

  private async sealed(commitment: string | null): Promise<LineUp | null> {
    const row =
      commitment === null ? null : await this.database.repository(SealedLineUpEntity).findOneBy({ commitment });
    return row?.players ?? null;
  }
}

export class GetRulings extends Query<TeamRulings> {
  constructor(
    readonly viewer: Actor | null,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetRulings)
export class GetRulingsHandler implements IQueryHandler<GetRulings> {
  constructor(
    private readonly people: People,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ viewer, id }: GetRulings): Promise<TeamRulings> {
    const { state } = await this.tournaments.read(id);
    const awards = state.fixtures.flatMap(
      ({ id: fixture, team }) => team?.awards.map((each) => ({ ...each, fixture })) ?? [],
    );
    const penalties = state.players
      .flatMap(
        (team) => entryOf(state, team)?.penalties?.map((each, index) => ({ ...each, team, number: index + 1 })) ?? [],
      )
      .filter(({ withdrawn }) => !withdrawn);
    const reasons = await this.people.reasonsFor(
      viewer,
      [...awards, ...penalties].map(({ note }) => note),
    );
    return {
      awards: awards.map(({ at, note, fixture, board, losers, withdrawal = false }) => ({
        ...{ at, reason: reasons.get(note) ?? null },
        ...{ fixture, board, losers: [...losers], withdrawal },
      })),
      penalties: penalties.map(({ at, note, team, number, matchTenths, gameTenths }) => ({
        ...{ at, reason: reasons.get(note) ?? null },
        ...{ team, number, matchPoints: matchTenths / 10, gamePoints: gameTenths / 10 },
      })),
    };
  }
}

export class ShowPlayersByBoard extends Query<SharedAnswer<PlayersByBoard>> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(ShowPlayersByBoard)
export class ShowPlayersByBoardHandler implements IQueryHandler<ShowPlayersByBoard> {
  constructor(
    private readonly answers: SharedAnswers,
    private readonly people: People,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ id }: ShowPlayersByBoard): Promise<SharedAnswer<PlayersByBoard>> {
    const { state, hash, stamp } = await this.tournaments.read(id);
    return this.answers.get({ name: ['boards', id], inputs: [hash, stamp] }, async () => {
      const person = await lookUpEntrants(this.people, state);
      return {
        rows: playersByBoard(state).map((row) => ({ ...row, player: person(row.player), team: person(row.team) })),
      };
    });
  }
}
