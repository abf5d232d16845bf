import { progressOf, type Fold, type Stage } from '@scorebook/formats-core';
import { USUAL_MINUTES, type ArenaRules } from './rules';

/** What an arena goes by besides its results. Times are milliseconds since 1970. */
export interface ArenaProgress {
  readonly startedAt: number;
  readonly closedAt: number | null;
  /** When each entrant last came in, came back or finished a game. Those who have done none are free from the start. */
  readonly freeSince: Readonly<Record<string, number>>;
  /** The fixtures that await their result. */
  readonly pairedAt: Readonly<Record<string, number>>;
  /** The fixtures that were unfinished at the end. They do not count, whatever result they get. */
  readonly late: readonly string[];
}

function endOf({ startedAt, closedAt }: ArenaProgress, { minutes = USUAL_MINUTES }: ArenaRules): number {
  return Math.min(startedAt + minutes * 60_000, closedAt ?? Infinity);
}

function freed(progress: ArenaProgress, players: readonly (string | null)[], now: number): ArenaProgress {
  const since = players.flatMap((player) => (player === null ? [] : [[player, now] as const]));
  return { ...progress, freeSince: { ...progress.freeSince, ...Object.fromEntries(since) } };
}

function withGameOver(progress: ArenaProgress, fixture: string, stage: Stage<ArenaRules>, now: number): ArenaProgress {
  const { [fixture]: pairedAt, ...others } = progress.pairedAt;
  // A correction frees nobody.
  if (pairedAt === undefined) return progress;
  const overtime = progress.closedAt === null && now >= endOf(progress, stage.rules);
  const late = overtime ? [...progress.late, fixture] : progress.late;
  return freed({ ...progress, pairedAt: others, late }, stage.fixtureOf(fixture)?.players ?? [], now);
}

export const arenaFold: Fold<ArenaRules, ArenaProgress> = {
  start: (_, { at }) => ({ startedAt: Date.parse(at), closedAt: null, freeSince: {}, pairedAt: {}, late: [] }),

  evolve(progress, event, stage, { at }) {
    const now = Date.parse(at);
    const paired = (fixture: string): ArenaProgress => ({
      ...progress,
      pairedAt: { ...progress.pairedAt, [fixture]: now },
    });
    switch (event.type) {
      case 'tournament.player-entered':
        return freed(progress, [event.data.player], now);
      case 'tournament.entry-changed':
        return event.data.status === 'active' ? freed(progress, [event.data.player], now) : progress;
      case 'tournament.fixture-opened':
        return paired(event.data.fixture);
      case 'tournament.result-undone':
        return stage.closed || stage.fixtureOf(event.data.fixture)?.done ? progress : paired(event.data.fixture);
      case 'tournament.result-recorded':
      case 'tournament.fixture-cleared':
      case 'tournament.fixture-removed':
        return withGameOver(progress, event.data.fixture, stage, now);
      case 'tournament.closed':
        return { ...progress, closedAt: now, late: [...progress.late, ...Object.keys(progress.pairedAt)] };
      default:
        return stage.closed || progress.closedAt === null ? progress : { ...progress, closedAt: null };
    }
  },
};

/** Undefined until the start. */
export function arenaProgress(stage: Stage<ArenaRules>): ArenaProgress | undefined {
  return progressOf(stage, arenaFold);
}

/** When play stops, or stopped. Null until the start. */
export function arenaEnd(stage: Stage<ArenaRules>): number | null {
  const progress = arenaProgress(stage);
  return progress ? endOf(progress, stage.rules) : null;
}
