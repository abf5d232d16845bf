import type { Geometry } from '@scorebook/draughts';
import { Evaluator } from './evaluator';
import brazilian from './learnt/brazilian.json';
import czech from './learnt/czech.json';
import english from './learnt/english.json';
import international from './learnt/international.json';
import parachute from './learnt/parachute.json';
import russian from './learnt/russian.json';
import { Patterns } from './patterns';

/** The weights of the patterns, which `learnPatterns` found by self-play. */
const LEARNT: Readonly<Record<string, readonly number[]>> = {
  brazilian,
  czech,
  english,
  international,
  parachute,
  russian,
};

const evaluators = new Map<string, Evaluator>();

export function evaluatorOf(geometry: Geometry): Evaluator {
  const known = evaluators.get(geometry.id);
  if (known) return known;
  const weights = LEARNT[geometry.id];
  const patterns = weights ? new Patterns(geometry) : null;
  if (weights) patterns?.load(weights);
  const evaluator = new Evaluator(geometry, patterns);
  evaluators.set(geometry.id, evaluator);
  return evaluator;
}
