import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Ladder, LadderPlace, LadderQuery } from '@scorebook/contracts';
import { entryOf, ladderOf, tournament, type TournamentState } from '@scorebook/domain';
import { accepted, SharedAnswers, Streams, today, type SharedAnswer } from '@scorebook/server-kernel';
import { currentStandings, TournamentParts, type Parts } from '@scorebook/server-tournaments';
import { LadderView } from './ladder-view';

const NOT_STARTED: Ladder = { open: false, rungs: [], challenges: [], latest: [] };

function viewOf(state: TournamentState, { entrants }: Parts): LadderView {
  const people = new Map(entrants.entrants.map(({ id, name, member }) => [id, { id, name, member }]));
  const position = accepted(ladderOf(state));
  return new LadderView(
    state,
    position,
    currentStandings(state),
    (id) => people.get(id) ?? { id, name: null, member: false },
  );
}

export class ShowLadder extends Query<SharedAnswer<Ladder>> {
  constructor(
    readonly id: string,
    readonly when: LadderQuery,
  ) {
    super();
  }
}

@QueryHandler(ShowLadder)
export class ShowLadderHandler implements IQueryHandler<ShowLadder> {
  constructor(
    private readonly answers: SharedAnswers,
    private readonly parts: TournamentParts,
    private readonly streams: Streams,
  ) {}

  async execute({ id, when: { at } }: ShowLadder): Promise<SharedAnswer<Ladder>> {
    const parts = await this.parts.read(id);
    return this.answers.get({ name: ['ladder', id, at], inputs: [parts.hash, parts.stamp] }, async () => {
      if (at === undefined || at >= parts.changedAt) return viewOf(parts.state, parts).whole();
      accepted(ladderOf(parts.state));
      const earlier = await this.streams.stateAt(tournament, id, { throughPosition: at });
      return earlier && earlier.status !== 'draft' ? viewOf(earlier, parts).whole() : NOT_STARTED;
    });
  }
}

export class ShowLadderPlace extends Query<SharedAnswer<LadderPlace>> {
  constructor(
    readonly id: string,
    readonly player: string,
  ) {
    super();
  }
}

@QueryHandler(ShowLadderPlace)
export class ShowLadderPlaceHandler implements IQueryHandler<ShowLadderPlace> {
  /** One replay of the ladder serves every phone. */
  private readonly views = new WeakMap<Parts, LadderView>();

  constructor(
    private readonly answers: SharedAnswers,
    private readonly parts: TournamentParts,
  ) {}

  async execute({ id, player }: ShowLadderPlace): Promise<SharedAnswer<LadderPlace>> {
    const [parts, day] = [await this.parts.read(id), today()];
    // All who were never on the ladder get the same answer.
    const name = ['ladder-place', id, entryOf(parts.state, player) && player];
    return this.answers.get({ name, inputs: [parts.hash, parts.stamp, day] }, () => {
      const view = this.views.get(parts) ?? viewOf(parts.state, parts);
      this.views.set(parts, view);
      return view.place(player, day);
    });
  }
}
