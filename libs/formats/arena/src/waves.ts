import type { Clock, Stage } from '@scorebook/formats-core';
import type { BySeat } from '@scorebook/games-core';
import { matchQueue, notBarred, withColours, type Candidate } from './pair';
import { arenaEnd } from './progress';
import { activeIn, queueOf } from './queue';
import type { ArenaRules } from './rules';
import { sheetsOf, type SheetLine } from './sheets';
import { placesOf, UNRATED_AS } from './standings';

/** Time to see how a game ended, and to pause before the next. */
export const REST_MS = 8000;
/** A game that began any later could hardly count. */
export const LAST_PAIRING_MS = 30_000;
const PATIENCE_SECONDS = { least: 9, most: 20 } as const;
/** Pairing runs beside live games. Any others are paired a second later. */
const LARGEST_WAVE = 100;

/** How long a player waits for others to finish, so that there is a choice of opponents. Slower games end more rarely. */
export function patienceMs(clock: Clock | null): number {
  const seconds = clock?.type === 'increment' ? (clock.seconds + 40 * (clock.increment ?? 0)) / 20 : Infinity;
  return 1000 * Math.round(Math.min(Math.max(seconds, PATIENCE_SECONDS.least), PATIENCE_SECONDS.most));
}

function historyOf(sheet: readonly SheetLine[]): Pick<Candidate, 'lastOpponent' | 'run' | 'balance'> {
  const colours = sheet.flatMap(({ entry }) => (entry.type === 'game' ? [entry.colour === 'white' ? 1 : -1] : []));
  return {
    lastOpponent: sheet.at(-1)?.entry.opponent ?? null,
    run: colours.reduce((run, colour) => (run * colour > 0 ? run + colour : colour), 0),
    balance: colours.reduce((sum, colour) => sum + colour, 0),
  };
}

/** Players who share a place are ranked by rating, so that those who have not played meet their neighbours. */
export function candidatesOf(stage: Stage<ArenaRules>, players: readonly string[]): Candidate[] {
  const sheets = sheetsOf(stage);
  const ratingOf = (player: string): number => stage.entryOf(player)?.rating ?? UNRATED_AS;
  const table = placesOf(stage, sheets).sort((a, b) => a.rank - b.rank || ratingOf(b.player) - ratingOf(a.player));
  const ranks = new Map(table.map(({ player }, index) => [player, index + 1]));
  return players.map((player) => ({
    player,
    rank: ranks.get(player) ?? table.length,
    rating: ratingOf(player),
    ...historyOf(sheets.get(player) ?? []),
  }));
}

export interface Wave {
  readonly now: number;
  readonly patienceMs: number;
  readonly lot: (players: BySeat<string>) => readonly string[];
}

/** The pairs that are due now, White first: all who wait, once one has waited long enough or nobody else can come. */
export function nextWave(stage: Stage<ArenaRules>, { now, patienceMs, lot }: Wave): BySeat<string>[] {
  const [queue, active] = [queueOf(stage), activeIn(stage)];
  const rested = queue.filter(({ since }) => now - since >= REST_MS).slice(0, LARGEST_WAVE);
  const [first, second] = rested;
  if (!first || !second || now >= (arenaEnd(stage) ?? 0) - LAST_PAIRING_MS) return [];
  if (now - first.since < patienceMs && rested.length < active.length) return [];

  const candidates = candidatesOf(
    stage,
    rested.map(({ player }) => player),
  );
  const pairs = matchQueue(candidates, notBarred);
  // The bars give way where waiting could bring no other opponent.
  const stuck = pairs.length === 0 && rested.length === active.length;
  return (stuck ? matchQueue(candidates, () => true) : pairs).map((pair) => withColours(pair, lot));
}
