import type { Tournament } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';

const FORMATS = ['swiss', 'round-robin', 'knockout', 'consolation', 'double-elimination', 'lives'] as const;
export type Format = (typeof FORMATS)[number];

interface Formatted {
  readonly format: string;
}

export function formatOf({ format }: Formatted): Format {
  return FORMATS.find((known) => known === format) ?? 'knockout';
}

/** The key of a format's name and description. */
export function formatName(
  tournament: Formatted & { readonly rules?: { readonly league: boolean } },
): Format | 'league' | 'listed' {
  return tournament.format === 'listed' ? 'listed' : tournament.rules?.league ? 'league' : formatOf(tournament);
}

/** Whether its crosstable has a column for each opponent, and not for each round. */
export function isSquare({ format, playerCount }: Tournament): boolean {
  return format === 'round-robin' || (format === 'listed' && playerCount <= LIMITS.roundRobinPlayers);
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
