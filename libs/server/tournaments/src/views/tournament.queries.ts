import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Entrants, Outline, RoundFixtures, Tournament } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { SharedAnswers, type SharedAnswer } from '@scorebook/server-kernel';
import { Outlines } from './outlines';
import { roundIn } from './round-views';
import { TournamentParts } from './tournament-parts';
import { viewWithReasons } from './view-with-reasons';

abstract class ViewersQuery<Answer> extends Query<Answer> {
  constructor(
    readonly id: string,
    readonly viewer: Actor | null = null,
  ) {
    super();
  }
}

/** For the answer to a write, and for other features. */
export class GetTournament extends ViewersQuery<Tournament> {}

@QueryHandler(GetTournament)
export class GetTournamentHandler implements IQueryHandler<GetTournament> {
  constructor(
    private readonly outlines: Outlines,
    private readonly parts: TournamentParts,
  ) {}

  async execute({ id, viewer }: GetTournament): Promise<Tournament> {
    const parts = await this.parts.read(id);
    return this.outlines.whole(parts, await this.outlines.reasonsFor(viewer, parts));
  }
}

export class ShowTournament extends ViewersQuery<SharedAnswer<Tournament>> {}

@QueryHandler(ShowTournament)
export class ShowTournamentHandler implements IQueryHandler<ShowTournament> {
  constructor(
    private readonly answers: SharedAnswers,
    private readonly outlines: Outlines,
    private readonly parts: TournamentParts,
  ) {}

  async execute({ id, viewer }: ShowTournament): Promise<SharedAnswer<Tournament>> {
    const parts = await this.parts.read(id);
    const reasons = await this.outlines.reasonsFor(viewer, parts);
    const view = viewWithReasons(['tournament', id], [parts.tag], reasons);
    return this.answers.get(view, () => this.outlines.whole(parts, reasons));
  }
}

export class ShowOutline extends ViewersQuery<SharedAnswer<Outline>> {}

@QueryHandler(ShowOutline)
export class ShowOutlineHandler implements IQueryHandler<ShowOutline> {
  constructor(
    private readonly answers: SharedAnswers,
    private readonly outlines: Outlines,
    private readonly parts: TournamentParts,
  ) {}

  async execute({ id, viewer }: ShowOutline): Promise<SharedAnswer<Outline>> {
    const parts = await this.parts.read(id);
    const reasons = await this.outlines.reasonsFor(viewer, parts);
    const view = viewWithReasons(['outline', id], [parts.tag], reasons);
    return this.answers.get(view, () => this.outlines.of(parts, reasons));
  }
}

export class ShowEntrants extends Query<SharedAnswer<Entrants>> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(ShowEntrants)
export class ShowEntrantsHandler implements IQueryHandler<ShowEntrants> {
  constructor(
    private readonly answers: SharedAnswers,
    private readonly parts: TournamentParts,
  ) {}

  async execute({ id }: ShowEntrants): Promise<SharedAnswer<Entrants>> {
    const { entrants } = await this.parts.read(id);
    return this.answers.get({ name: ['entrants', id], inputs: [entrants.tag] }, () => entrants);
  }
}

export class ShowRound extends Query<SharedAnswer<RoundFixtures>> {
  constructor(
    readonly id: string,
    readonly round: number,
  ) {
    super();
  }
}

@QueryHandler(ShowRound)
export class ShowRoundHandler implements IQueryHandler<ShowRound> {
  constructor(
    private readonly answers: SharedAnswers,
    private readonly parts: TournamentParts,
  ) {}

  async execute({ id, round }: ShowRound): Promise<SharedAnswer<RoundFixtures>> {
    const shown = roundIn(await this.parts.read(id), round);
    return this.answers.get({ name: ['round', id, round], inputs: [shown.tag] }, () => shown);
  }
}
