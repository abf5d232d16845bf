import { chess } from '@scorebook/chess';
import { draughts, DRAUGHTS_VARIANTS } from '@scorebook/draughts';
import type { Annotation, Chance, Game, GameFact, MatchToWrite, VariationMove } from '@scorebook/games-core';
import fc from 'fast-check';

export const VARIANTS: readonly (readonly [string, Game])[] = [
  ['standard', chess],
  ['chess960', chess],
  ...DRAUGHTS_VARIANTS.map((variant) => [variant, draughts] as const),
];

export const HOSTILE_TEXTS = [
  '"]\n[Result "0-1"]\n\n1. d4 0-1\n\n[Event "forged',
  'back\\slash\\',
  '} 1-0 {',
  `${'%escape '.repeat(30)}; (`,
  'Győző\u2028\0 高',
];

type Pick = (size: number) => number;

const COMMENTS = ['Only move.', 'See 12. e4 (or 1-0); 50% * [%eval 0.3] “ő”', 'word '.repeat(40).trim()];

function pickMove(game: Game, state: unknown, pick: Pick, chance: Chance): GameFact | undefined {
  const seat = game.toAct(state);
  const moves = seat === null ? [] : game.actions(state, seat).filter(({ type }) => type === 'move');
  const move = moves[pick(moves.length || 1)];
  const decided = move && game.decide(state, seat!, move, chance);
  return decided?.ok ? decided.value[0] : undefined;
}

function pickNotes(game: Game, before: unknown, pick: Pick, chance: Chance, depth: number): Annotation {
  const line: VariationMove[] = [];
  for (let state = before, left = depth > 0 ? pick(4) : 0; left > 0; left--) {
    const fact = pickMove(game, state, pick, chance);
    if (!fact) break;
    const preface = line.length === 0 && pick(2) === 0 && { preface: 'Instead:' };
    line.push({ fact, ...preface, ...pickNotes(game, state, pick, chance, depth - 1) });
    state = game.evolve(state, fact);
  }
  return {
    glyphs: [1 + pick(200)],
    ...(pick(2) === 0 && { comment: COMMENTS[pick(COMMENTS.length)] }),
    ...(pick(2) === 0 && { clockMs: pick(9_000_000) }),
    ...(line.length > 0 && { variations: [line] }),
  };
}

/** One annotated game of random moves, played to its end or left unfinished. */
export function randomMatch(game: Game, variant: string, seed: number): MatchToWrite {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 997 });
  let drawn = 0;
  const pick: Pick = (size) => numbers[drawn++ % numbers.length]! % size;
  const chance: Chance = { dice: () => [1, 2], lot: (_, size) => pick(size) };
  const settings = game.settings({ variant });
  if (!settings.ok) throw new Error(settings.refusal.code);

  let state = game.start(settings.value);
  const facts: GameFact[] = [];
  const annotations: Record<number, Annotation> = { 0: { comment: 'A friendly game.' } };
  for (const length = 20 + pick(200); facts.length < length;) {
    const automatic = game.advance(state, chance).filter(({ type }) => type !== 'opening-drawn');
    const fact = automatic[0] ?? pickMove(game, state, pick, chance);
    if (!fact) break;
    if (fact.type === 'moved' && pick(12) === 0) annotations[facts.length] = pickNotes(game, state, pick, chance, 2);
    facts.push(fact);
    state = game.evolve(state, fact);
  }
  return {
    settings: settings.value,
    names: ['Szűcs, Anna', 'Bence "B" Tóth'],
    tags: { Event: 'Autumn cup', Site: 'Hall', Round: '3', ScorebookId: 'm-1' },
    playedOn: '2025-10-04',
    games: [facts],
    notes: [{ annotations }],
    outcome: game.outcome(state),
  };
}

/** The match with a text in every place that takes one from users. */
export function withText(match: MatchToWrite, text: string): MatchToWrite {
  const annotations = { 0: { comment: text }, 2: { comment: text } };
  const tags = { Event: text, Annotator: text, [text]: text, Result: '0-0', FEN: text, Variant: text };
  return { ...match, names: [text, text], tags, notes: [{ annotations, unplayed: text }] };
}
