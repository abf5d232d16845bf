import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { History, HistoryEntry } from '@scorebook/contracts';
import { countedResult, findFixture, isMemberId, type Actor } from '@scorebook/domain';
import { announcementKey, Texts } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { TournamentViews, type TournamentStep } from './tournament-views';

type Description = Pick<HistoryEntry, 'type'> & Partial<Pick<HistoryEntry, 'round' | 'players' | 'winner' | 'detail'>>;

/**
 * Null for events that the history leaves out: drafts, which are not public, and the automatic effects of other events.
 */
function describe({ event: { type, data }, before, after }: TournamentStep): Description | null {
  switch (type) {
    case 'tournament.drawn':
      return { type: 'started' };
    case 'tournament.stage-drawn':
      return { type: 'stage', detail: before.stages[data.stage]?.draw ? 'redrawn' : 'drawn' };
    case 'tournament.round-published':
      return { type: data.round === before.published ? 'amended' : 'published', round: data.round };
    case 'tournament.round-voided':
      return { type: 'voided', round: data.round };
    case 'tournament.result-recorded':
      return {
        type: findFixture(before, data.fixture)?.results.length ? 'correction' : 'result',
        winner: data.winner,
        detail: data.losers ? 'penalty' : data.type,
      };
    case 'tournament.draw-undone':
    case 'tournament.result-undone':
    case 'tournament.fixture-restored': {
      const standing = countedResult(findFixture(after, data.fixture) ?? { results: [] });
      return { type: 'undo', winner: standing?.winner, detail: standing?.type };
    }
    case 'tournament.match-drawn':
      return { type: 'replay' };
    case 'tournament.fixture-adjourned':
      return { type: data.adjourned ? 'adjourned' : 'resumed' };
    case 'tournament.deadline-set':
      return { type: 'deadline', detail: data.deadline };
    case 'tournament.fixture-cleared':
    case 'tournament.fixture-removed':
      return findFixture(before, data.fixture)?.results.length ? { type: 'cleared' } : null;
    case 'tournament.player-entered':
      return { type: 'entered', players: [data.player] };
    case 'tournament.entry-changed':
      return data.status ? { type: 'status', players: [data.player], detail: data.status } : null;
    case 'tournament.bye-set':
      return { type: 'bye', round: data.round, players: [data.player], detail: data.bye ?? 'none' };
    case 'tournament.rules-changed':
      return { type: 'rules' };
    case 'tournament.lot-drawn':
      return { type: 'lot' };
    case 'tournament.closed':
      return { type: 'closed' };
    case 'tournament.finished':
      return { type: 'finished' };
    default:
      return null;
  }
}

export class GetHistory extends Query<History> {
  constructor(
    readonly id: string,
    readonly viewer: Actor | null = null,
  ) {
    super();
  }
}

@QueryHandler(GetHistory)
export class GetHistoryHandler implements IQueryHandler<GetHistory> {
  constructor(
    private readonly people: People,
    private readonly texts: Texts,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ id, viewer }: GetHistory): Promise<History> {
    await this.tournaments.read(id);
    const lines: (Omit<HistoryEntry, 'by' | 'reason' | 'announcement'> & { actor: string; note: string | null })[] = [];
    for await (const step of this.tournaments.steps(id)) {
      const description = describe(step);
      if (!description) continue;
      const { position, at, actor, data } = step.event;
      const fixture = 'fixture' in data ? findFixture(step.before, data.fixture) : undefined;
      lines.push({
        position,
        at,
        actor,
        note: 'note' in data ? data.note : null,
        type: description.type,
        round: description.round ?? fixture?.round ?? null,
        fixture: fixture ? { id: fixture.id, section: fixture.section, board: fixture.board } : null,
        players:
          description.players ??
          ('players' in data ? data.players : (fixture?.seated ?? [])).flatMap((player) => player ?? []),
        winner: description.winner ?? null,
        detail: description.detail ?? null,
      });
    }
    const person = await this.people.lookUp(lines.map(({ actor }) => actor));
    const notes = lines.flatMap(({ note }) => note ?? []);
    const reasons = await this.people.reasonsFor(viewer, notes);
    const announcements = await this.texts.find<string>(notes.map(announcementKey));
    const items = lines.map(({ actor, note, ...line }) => ({
      ...line,
      by: isMemberId(actor) ? person(actor) : null,
      reason: reasons.get(note) ?? null,
      announcement: announcements.get(announcementKey(note ?? '')) ?? null,
    }));
    return { items };
  }
}
