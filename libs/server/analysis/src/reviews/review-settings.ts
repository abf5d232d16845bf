import { OperatorError } from '@scorebook/event-store';
import type { Engine } from '../engines/engine';
import { ENGINES } from '../engines/registry';

type Environment = Readonly<Record<string, string | undefined>>;

export interface EngineSetting {
  readonly engine: Engine;
  /** A name to look for, or a path. */
  readonly program: string;
  readonly depth: number;
}

export abstract class ReviewSettings {
  abstract readonly engines: readonly EngineSetting[];
  /** How many positions the built-in engine searches for each one of a draughts game. */
  abstract readonly draughtsNodes: number;
  abstract readonly niceness: number;
  /** For a whole match. */
  abstract readonly timeLimitMs: number;
  /** For one position. */
  abstract readonly patienceMs: number;
}

export function reviewSettingsFrom(environment: Environment): ReviewSettings {
  function whole(variable: string, { least, usual, most }: Engine['depth']): number {
    const text = environment[variable] || String(usual);
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new OperatorError(`${variable} must be a whole number from ${least} to ${most}, and not "${text}".`);
  }
  const timeLimitMs = 1000 * whole('SCOREBOOK_REVIEW_SECONDS', { least: 1, usual: 1800, most: 86_400 });
  return {
    engines: ENGINES.map((engine) => ({
      engine,
      program: environment[engine.variable] || engine.command,
      depth: whole(`${engine.variable}_DEPTH`, engine.depth),
    })),
    draughtsNodes: whole('SCOREBOOK_DRAUGHTS_NODES', { least: 1000, usual: 200_000, most: 5_000_000 }),
    niceness: whole('SCOREBOOK_REVIEW_NICENESS', { least: 0, usual: 10, most: 19 }),
    timeLimitMs,
    patienceMs: timeLimitMs / 10,
  };
}
