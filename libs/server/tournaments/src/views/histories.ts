import { Injectable } from '@nestjs/common';
import type { HistoryEntry } from '@scorebook/contracts';
import { countedResult, findFixture } from '@scorebook/domain';
import { SharedReads } from '@scorebook/server-kernel';
import { LRUCache } from 'lru-cache';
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
    case 'tournament.absence-set':
      return { type: 'absence', round: data.round, players: [data.player], detail: data.absence ?? 'none' };
    case 'tournament.award-given':
      return { type: 'awarded', detail: String(data.board ?? 'match') };
    case 'tournament.award-undone':
      return { type: 'award-undone' };
    case 'tournament.boards-set':
      return findFixture(before, data.fixture)?.team?.boards ? { type: 'line-up' } : null;
    case 'tournament.penalty-given':
      return { type: 'penalty', players: [data.player] };
    case 'tournament.penalty-undone':
      return { type: 'penalty-undone', players: [data.player] };
    case 'tournament.renamed':
      return { type: 'renamed' };
    case 'tournament.rating-set':
      return { type: data.unrated ? 'unrated' : 'rated' };
    case 'tournament.cancelled':
      return { type: 'cancelled' };
    case 'tournament.reinstated':
      return { type: 'reinstated' };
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

export interface HistoryLine {
  readonly entry: Omit<HistoryEntry, 'by' | 'reason' | 'announcement'>;
  readonly actor: string;
  readonly note: string | null;
}

function lineOf(step: TournamentStep): HistoryLine | null {
  const description = describe(step);
  if (!description) return null;
  const { position, at, actor, data } = step.event;
  const fixture = 'fixture' in data ? findFixture(step.before, data.fixture) : undefined;
  const entry = {
    position,
    at,
    type: description.type,
    round: description.round ?? fixture?.round ?? null,
    fixture: fixture ? { id: fixture.id, section: fixture.section, board: fixture.board } : null,
    players:
      description.players ??
      ('players' in data ? data.players : (fixture?.seated ?? [])).flatMap((player) => player ?? []),
    winner: description.winner ?? null,
    detail: description.detail ?? null,
  };
  return { entry, actor, note: 'note' in data ? data.note : null };
}

/** The history of each tournament, without names or texts. A new event is added to what was read before. */
@Injectable()
export class Histories {
  private readonly known = new LRUCache<string, { lines: readonly HistoryLine[]; last?: TournamentStep }>({ max: 8 });
  private readonly reads = new SharedReads((id) => this.load(id));

  constructor(private readonly tournaments: TournamentViews) {}

  read(id: string): Promise<readonly HistoryLine[]> {
    return this.reads.read(id);
  }

  private async load(id: string): Promise<readonly HistoryLine[]> {
    const known = this.known.get(id);
    const lines = [...(known?.lines ?? [])];
    let last = known?.last;
    for await (last of this.tournaments.steps(id, known?.last)) {
      const line = lineOf(last);
      if (line) lines.push(line);
    }
    this.known.set(id, { lines, last });
    return lines;
  }
}
