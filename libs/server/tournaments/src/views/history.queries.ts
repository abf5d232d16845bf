import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Edition, History } from '@scorebook/contracts';
import { isMemberId, type Actor } from '@scorebook/domain';
import { announcementKey, SharedAnswers, Texts, type SharedAnswer } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { Histories, type HistoryLine } from './histories';
import { revisionAfter } from './revision';
import { TournamentViews } from './tournament-views';
import { viewWithReasons, type Reasons } from './view-with-reasons';

function notesIn(lines: readonly HistoryLine[]): string[] {
  return lines.map(({ note }) => note).filter((note) => note !== null);
}

export class ShowHistory extends Query<SharedAnswer<History>> {
  constructor(
    readonly id: string,
    readonly viewer: Actor | null,
  ) {
    super();
  }
}

@QueryHandler(ShowHistory)
export class ShowHistoryHandler implements IQueryHandler<ShowHistory> {
  constructor(
    private readonly answers: SharedAnswers,
    private readonly histories: Histories,
    private readonly people: People,
    private readonly texts: Texts,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ id, viewer }: ShowHistory): Promise<SharedAnswer<History>> {
    const { hash, stamp } = await this.tournaments.read(id);
    const lines = await this.histories.read(id);
    const reasons = await this.people.reasonsFor(viewer, notesIn(lines));
    return this.answers.get(viewWithReasons(['history', id], [hash, stamp], reasons), () => this.named(lines, reasons));
  }

  private async named(lines: readonly HistoryLine[], reasons: Reasons): Promise<History> {
    const person = await this.people.lookUp([...new Set(lines.map(({ actor }) => actor))]);
    const announcements = await this.texts.find<string>(notesIn(lines).map(announcementKey));
    const items = lines.map(({ actor, note, entry }) =>
      Object.assign({}, entry, {
        by: isMemberId(actor) ? person(actor) : null,
        reason: reasons.get(note) ?? null,
        announcement: announcements.get(announcementKey(note ?? '')) ?? null,
      }),
    );
    return { items };
  }
}

export class GetEdition extends Query<Edition> {
  constructor(
    readonly id: string,
    readonly at = Infinity,
  ) {
    super();
  }
}

@QueryHandler(GetEdition)
export class GetEditionHandler implements IQueryHandler<GetEdition> {
  constructor(
    private readonly histories: Histories,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ id, at }: GetEdition): Promise<Edition> {
    const { state } = await this.tournaments.read(id);
    const history = (await this.histories.read(id)).map(({ entry }) => entry).filter(({ position }) => position <= at);
    return { revision: revisionAfter(history), changedAt: history.at(-1)?.at ?? state.createdAt };
  }
}
