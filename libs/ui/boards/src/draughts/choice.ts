import type { GameChoice } from '@scorebook/contracts';
import type en from './messages/en.json';

/** Read from the catalogue, because every page loads this list and none but a draughts board should load the rules. */
export const VARIANTS: readonly (keyof typeof en.variants)[] = [
  'english',
  'parachute',
  'turkish',
  'czech',
  'bashni',
  'hexdame',
  'international',
  'russian',
  'brazilian',
  'lasca',
];
export const BLACK_STARTS: readonly string[] = ['english'];

export const USUAL_DRAW_MOVES = 40;
const WITHOUT_OFFICIAL_COUNT = ['czech', 'parachute', 'bashni', 'lasca', 'hexdame', 'turkish'];

export function optionsOf({ variant = 'english', position }: GameChoice): readonly string[] {
  if (variant === 'english') return position === undefined ? ['ballot'] : [];
  return WITHOUT_OFFICIAL_COUNT.includes(variant) ? ['drawMoves'] : [];
}

/** Drops the options that would be refused with this variant or with a set-up position. */
export function tidied(choice: GameChoice): GameChoice {
  const { options = {}, ...rest } = choice;
  const kept = Object.entries(options).filter(([name]) => optionsOf(choice).includes(name));
  return kept.length > 0 ? { ...rest, options: Object.fromEntries(kept) } : rest;
}
