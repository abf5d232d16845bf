// Not a benchmark: it writes the engine's learnt weights. docs/draughts-engine.md has the command.
import { writeFileSync } from 'node:fs';
import { learnPatterns } from '@scorebook/draughts-engine';
import { seeded } from '../harness/seeded';

const GAMES: Readonly<Record<string, number>> = {
  english: 5_000,
  russian: 5_000,
  brazilian: 5_000,
  czech: 5_000,
  parachute: 5_000,
  international: 12_000,
};

const [variant = ''] = process.argv.slice(2);
const games = GAMES[variant];
if (games === undefined) throw new Error(`Name one of these variants: ${Object.keys(GAMES).join(', ')}.`);
const weights = learnPatterns({ variant, games, depth: 2, dice: seeded(1) });
writeFileSync(`libs/games/draughts-engine/src/evaluation/learnt/${variant}.json`, JSON.stringify(weights));
