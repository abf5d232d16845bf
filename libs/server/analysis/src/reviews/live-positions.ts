import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { ReviewedMatch } from '@scorebook/review';
import { isGameStarted, type Chance } from '@scorebook/games-core';
import type { Reviewer } from '../engines/engine';

/** So far, unrelated games often go the same way. */
const OPENING_PLIES = 10;
const NO_CHANCE: Chance = { dice: () => [2, 1], lot: () => 0 };
const FACTS_PER_TURN = 200;

/** The keys of an unfinished match's positions. The ordinary start, which every game has, is not among them. */
export interface LivePositions {
  readonly past: ReadonlySet<string>;
  /** The one on the board, and those a move away. */
  readonly present: ReadonlySet<string>;
}

/** The position after a fact. */
export interface Visit {
  readonly game: number;
  readonly fact: number;
  readonly key: string;
  /** Early in a game from the ordinary start. */
  readonly opening: boolean;
  /** Its game goes on well past the opening, and so was not made up to ask about it. */
  readonly ofFullGame: boolean;
}

function ordinaryStart({ state: { game, settings } }: ReviewedMatch, engine: Reviewer): string {
  const usual = game.settings({ length: 1, ...(engine.startsByVariant && { variant: settings.variant }) });
  if (!usual.ok) throw new Error(`${game.kind} has no ordinary start: ${usual.refusal.code}`);
  const before = game.start(usual.value);
  return engine.positionKey(
    game.position(game.advance(before, NO_CHANCE).reduce(game.evolve, before)),
    usual.value.variant,
  );
}

/** Every position of a match but the ordinary start. */
export async function visitsOf(record: ReviewedMatch, engine: Reviewer): Promise<Visit[]> {
  const { game: rules, settings } = record.state;
  const start = ordinaryStart(record, engine);
  const visits: Visit[] = [];
  let play = rules.start(settings);
  for (const [game, { facts }] of record.games.entries()) {
    const own: Omit<Visit, 'ofFullGame'>[] = [];
    let [plies, last, isOrdinary] = [0, start, true];
    for (const [fact, recorded] of facts.entries()) {
      if (fact % FACTS_PER_TURN === 0) await yieldTurn();
      play = rules.evolve(play, recorded);
      const key = engine.positionKey(rules.position(play), settings.variant);
      if (isGameStarted(recorded)) isOrdinary = key === start;
      plies += Number(key !== last);
      last = key;
      if (key !== start) own.push({ game, fact, key, opening: isOrdinary && plies <= OPENING_PLIES });
    }
    for (const visit of own) visits.push({ ...visit, ofFullGame: plies > 2 * OPENING_PLIES });
  }
  return visits;
}

export async function livePositionsOf(record: ReviewedMatch, engine: Reviewer): Promise<LivePositions> {
  const { game, play, settings } = record.state;
  const past = new Set((await visitsOf(record, engine)).map(({ key }) => key));
  const current = engine.positionKey(game.position(play), settings.variant);
  if (current === ordinaryStart(record, engine)) return { past, present: new Set() };
  const seat = game.toAct(play);
  const next = (seat === null ? [] : game.actions(play, seat)).flatMap((action) => {
    const made = seat !== null && action.type === 'move' ? game.decide(play, seat, action, NO_CHANCE) : null;
    return made?.ok ? engine.positionKey(game.position(made.value.reduce(game.evolve, play)), settings.variant) : [];
  });
  return { past, present: new Set([current, ...next]) };
}

/** The visits to an unfinished match's positions, and whether they are more than an opening that two games happen to share. */
export function overlapOf(
  visits: readonly Visit[],
  { past, present }: LivePositions,
): { shared: Visit[]; isCopy: boolean } {
  const shared = visits.filter(({ key }) => past.has(key) || present.has(key));
  return {
    shared,
    isCopy: shared.some(({ key, opening, ofFullGame }) => !opening || (present.has(key) && !ofFullGame)),
  };
}
