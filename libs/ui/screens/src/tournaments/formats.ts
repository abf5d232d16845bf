import type { Tournament } from '@scorebook/contracts';

const FORMATS = ['swiss', 'round-robin', 'knockout', 'consolation', 'double-elimination', 'lives'] as const;
export type Format = (typeof FORMATS)[number];

interface Formatted {
  readonly format: string;
}

export function formatOf({ format }: Formatted): Format {
  return FORMATS.find((known) => known === format) ?? 'knockout';
}

export function isBracket({ format }: Formatted): boolean {
  return format === 'knockout' || format === 'consolation' || format === 'double-elimination';
}

/** Whether each round is paired from the results so far. */
export function isPaired({ format }: Formatted): boolean {
  return format === 'swiss' || format === 'lives';
}

export function isPlayingOff({ fixtures }: Tournament): boolean {
  return fixtures.some(({ section, status }) => section === 'play-off' && status === 'open');
}

export function numbersTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
