import type { Topic, Tournament, ViewName } from '@scorebook/contracts';
import { refreshTournament } from '@scorebook/contracts/follow-tournament';

export type Get = <Answer>(path: string) => Promise<Answer>;

/** One of a page's queries. */
export interface Source {
  /** The path of its first request. */
  readonly path: string;
  readonly follows?: readonly Topic[];
  /** The server keeps it up to date under this name. */
  readonly view?: ViewName;
  /** A board applies this match's moves by itself. */
  readonly board?: `match:${string}`;
  /** Its view comes by the stream alone. */
  readonly unread?: true;
  readonly everyMs?: number;
  /** In place of one request for `path`. */
  load?(get: Get, known: unknown): Promise<unknown>;
}

// What each screen reads. `page-costs.browser.spec.ts` compares these lists with the real pages.

const SESSION: Source = { path: 'session' };
const SHELL: readonly Source[] = [SESSION, { path: 'namesakes' }];
/** It asks again every five minutes, which no run lasts. */
const WITNESS: Source = { path: 'checkpoint/growth' };
/** Every page of a member has it. */
const BELL: Source = { path: 'notices', view: 'notices', unread: true };

/** The running scores of a pairing list are read again only when this changes. */
function scoresKey({ published, tags }: Tournament): string {
  return JSON.stringify([published, tags.entrants, tags.rounds.filter(({ round }) => round < published)]);
}

function wholeTournament(id: string, also?: (known: Tournament | undefined, now: Tournament) => string[]): Source {
  const path = `tournaments/${id}`;
  return {
    path,
    follows: [`tournament:${id}`, `fixtures:${id}`],
    async load(get, loaded) {
      const known = loaded as Tournament | undefined;
      const now = await refreshTournament(known, {
        whole: () => get(path),
        outline: () => get(`${path}/outline`),
        entrants: () => get(`${path}/entrants`),
        round: (round) => get(`${path}/rounds/${round}`),
      });
      if (now.published > 1 && scoresKey(now) !== (known && scoresKey(known)))
        await get(`${path}/rounds/${now.published}/scores`);
      for (const part of also?.(known, now) ?? []) await get(`${path}/${part}`);
      return now;
    },
  };
}

export function homePage(viewer: string): Source[] {
  return [
    ...SHELL,
    BELL,
    WITNESS,
    { path: `congresses?from=${new Date().toLocaleDateString('sv')}`, follows: [] },
    { path: 'hall/overview', view: 'overview' },
    { path: 'hall/tables', view: 'tables' },
    { path: `matches?status=playing&player=${viewer}`, follows: [`turn:${viewer}`] },
    { path: 'results/waiting', follows: [`player:${viewer}`] },
    { path: `members/${viewer}/ratings?stale=allow`, follows: [`player:${viewer}`, 'history'] },
  ];
}

export function myTablePage(id: string): Source[] {
  return [
    ...SHELL,
    BELL,
    WITNESS,
    { path: `hall/tables?tournament=${id}`, view: `tables:${id}` },
    { path: `tournaments/${id}/own-standing`, view: `standing:${id}` },
  ];
}

/** A member's, on its tab of pairings. */
export function tournamentPage(id: string): Source[] {
  const prizes: Source = { path: `tournaments/${id}/prizes` };
  return [...SHELL, BELL, WITNESS, wholeTournament(id), prizes];
}

function isBetweenRounds(tournament: Tournament | undefined): boolean {
  return tournament?.fixtures.every(({ status }) => status === 'done') ?? false;
}

/** Between rounds it shows the standings. */
export function wallPage(id: string): Source[] {
  const tournament = wholeTournament(id, (known, now) =>
    isBetweenRounds(known) || isBetweenRounds(now) ? ['standings?position=tournament'] : [],
  );
  return [...SHELL, tournament, { path: 'health', everyMs: 5000 }, { path: 'hall/address', everyMs: 30_000 }];
}

export function consolePage(id: string): Source[] {
  return [
    SESSION,
    BELL,
    WITNESS,
    { path: 'members?limit=2000', follows: ['member'] },
    wholeTournament(id),
    { path: 'hall/join-requests', everyMs: 3000 },
    { path: 'club/backups', everyMs: 5000 },
    { path: 'hall/address', everyMs: 30_000 },
  ];
}

export function spectatorPage(match: string): Source[] {
  return [...SHELL, { path: `matches/${match}/board`, board: `match:${match}` }];
}
