import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { RoundScores } from '@scorebook/contracts';
import { standingsOf, traitsOf, type TournamentState } from '@scorebook/domain';
import { SharedAnswers, type SharedAnswer } from '@scorebook/server-kernel';
import { tournamentRefusal } from '../refusals';
import { TournamentViews } from '../views/tournament-views';

function scoresBefore(state: TournamentState, round: number): RoundScores {
  const rows = state.status === 'draft' || traitsOf(state, 0).bracket ? [] : standingsOf(state, round - 1);
  return { scores: Object.fromEntries(rows.map(({ player, points }) => [player, points])) };
}

/** For a pairing list. The round's own results leave the answer, and so its ETag, as it is. */
export class ShowRoundScores extends Query<SharedAnswer<RoundScores>> {
  constructor(
    readonly id: string,
    readonly round: number,
  ) {
    super();
  }
}

@QueryHandler(ShowRoundScores)
export class ShowRoundScoresHandler implements IQueryHandler<ShowRoundScores> {
  constructor(
    private readonly answers: SharedAnswers,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ id, round }: ShowRoundScores): Promise<SharedAnswer<RoundScores>> {
    const { state, hash } = await this.tournaments.read(id);
    if (round > state.published + 1 && !traitsOf(state).bracket)
      throw tournamentRefusal('round-not-reached', { rounds: state.published });
    return this.answers.get({ name: ['scores', id, round], inputs: [hash] }, () => scoresBefore(state, round));
  }
}
