import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Draft, Explanations } from '@scorebook/contracts';
import {
  draftWarnings,
  explainBoards,
  fixturesOfRound,
  lockedFixtures,
  pairingOf,
  playersIn,
  traitsOf,
  type TournamentState,
} from '@scorebook/domain';
import { asAnswer, SharedAnswers, type SharedAnswer } from '@scorebook/server-kernel';
import { tournamentRefusal } from '../refusals';
import { TournamentViews } from '../views/tournament-views';

export class GetDraft extends Query<Draft> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetDraft)
export class GetDraftHandler implements IQueryHandler<GetDraft> {
  constructor(private readonly tournaments: TournamentViews) {}

  async execute({ id }: GetDraft): Promise<Draft> {
    const { state } = await this.tournaments.read(id);
    const { draft } = state;
    if (!draft) throw tournamentRefusal('draft-not-found');
    const begun = new Set((await this.tournaments.matchesInPlay(id)).keys());
    const warnings = draftWarnings(state, draft.round, draft);
    const { authors: _authors, ...shown } = draft;
    return asAnswer({
      ...shown,
      amends: draft.round === state.published,
      locked: playersIn(pairingOf(state, lockedFixtures(state, draft.round, begun))),
      unpaired: warnings.find(({ rule }) => rule === 'unpaired')?.players ?? [],
      warnings,
      boards: explainBoards(state, draft.round, draft),
    });
  }
}

export class ExplainRound extends Query<SharedAnswer<Explanations>> {
  constructor(
    readonly id: string,
    readonly round: number,
  ) {
    super();
  }
}

@QueryHandler(ExplainRound)
export class ExplainRoundHandler implements IQueryHandler<ExplainRound> {
  constructor(
    private readonly answers: SharedAnswers,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ id, round }: ExplainRound): Promise<SharedAnswer<Explanations>> {
    const { state } = await this.tournaments.read(id);
    if (!traitsOf(state).paired) throw tournamentRefusal('nothing-to-explain');
    if (round > state.published) throw tournamentRefusal('round-not-reached', { rounds: state.published });
    const { revision, publishedAt } = state.rounds[round] ?? {};
    const view = { name: ['explanations', id, round], inputs: [revision, publishedAt] };
    return this.answers.get(view, () => this.asPublished(state, round));
  }

  /** A later correction must not change the reasons that a pairing had. */
  private async asPublished(current: TournamentState, round: number): Promise<Explanations> {
    let state = current;
    for await (const { event, after } of this.tournaments.steps(current.id)) {
      if (event.type === 'tournament.round-published' && event.data.round === round) state = after;
    }
    return asAnswer({ boards: explainBoards(state, round, pairingOf(state, fixturesOfRound(state, round))) });
  }
}
