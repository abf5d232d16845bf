import { stepsOf, type MatchState } from '@scorebook/domain';
import { isGameStarted } from '@scorebook/games-core';
import { isNear, likenessKey, likenessOf, type Likeness, type ReviewedMatch } from '@scorebook/review';
import { accepted } from '@scorebook/server-kernel';
import { freePlayOf } from '@scorebook/study';

/** So far, unrelated games often go the same way. */
const OPENING_STEPS = 10;

/** Where an unfinished match stands. */
export interface Present {
  readonly likeness: Likeness;
  /** Of the position on the board, and of those a move away. */
  readonly keys: ReadonlySet<string>;
  /** Early in a game from the ordinary start. */
  readonly opening: boolean;
}

function keyOf(kind: string, view: unknown): string {
  return likenessKey(likenessOf(kind, view));
}

export function startKey(kind: string, variant: string): string {
  return keyOf(kind, accepted(freePlayOf(kind).setUp(variant, null)));
}

/** Null while the match is at the ordinary start, which every game has. */
export function presentOf(state: MatchState): Present | null {
  const { game, play, settings, games } = state;
  const [rules, view] = [freePlayOf(game.kind), game.view(play)];
  const likeness = likenessOf(game.kind, view);
  const key = likenessKey(likeness);
  if (games === 0 || key === startKey(game.kind, settings.variant)) return null;
  const next = rules.moves(view).flatMap((move) => {
    const played = rules.play(view, move);
    return played.ok ? keyOf(game.kind, played.value.view) : [];
  });
  const isSetUp = 'position' in settings && settings.position !== null;
  return { likeness, keys: new Set([key, ...next]), opening: !isSetUp && stepsOf(state).length <= OPENING_STEPS };
}

export function isAbout(likeness: Likeness, key: string, present: Present): boolean {
  return present.keys.has(key) || (!present.opening && isNear(likeness, present.likeness));
}

/** The positions that the game in play has been through. Its opening is left out once it is past. */
export function pastOf({ state: { game, settings }, games }: ReviewedMatch, { opening }: Present): Set<string> {
  let play = game.start(settings);
  let plays: unknown[] = [];
  for (const fact of games.flatMap(({ facts }) => facts)) {
    play = game.evolve(play, fact);
    if (isGameStarted(fact)) plays = [];
    plays.push(play);
  }
  const isSetUp = 'position' in settings && settings.position !== null;
  // The last few stay, since a line from them runs through the present.
  const from = opening || isSetUp ? 0 : Math.min(OPENING_STEPS + 1, Math.max(0, plays.length - OPENING_STEPS));
  return new Set(plays.slice(from).map((each) => keyOf(game.kind, game.view(each))));
}
