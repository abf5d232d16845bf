import { ok, type Refused, type Result, type SettingsRequest } from '@scorebook/games-core';
import type { BackgammonSettings } from '../model';
import { refuse } from '../refusals';

export const VARIANT = 'standard';
const LONGEST_MATCH = 99;
const DEFAULT_LENGTH = 5;
const OPTIONS_OFF = { automaticDoubles: 0, beavers: false, jacoby: false, gameLimit: 0 } as const;
const HIGHEST = { automaticDoubles: 12, gameLimit: 999 } as const;

export function plainSettings(length: number): BackgammonSettings {
  return { variant: VARIANT, length, ...OPTIONS_OFF };
}

export function isWholeUpTo(value: unknown, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= most;
}

export function readSettings(request: SettingsRequest): Result<BackgammonSettings> {
  const { variant = VARIANT, length = DEFAULT_LENGTH } = request;
  if (variant !== VARIANT) return refuse('unknown-variant');
  if (request.position !== undefined) return refuse('no-set-up-position');
  if (!isWholeUpTo(length, LONGEST_MATCH)) return refuse('bad-match-length', { most: LONGEST_MATCH });

  const options = Object.entries(request.options ?? {}).filter(([, value]) => value !== undefined);
  for (const [option, value] of options) {
    const refused = checkOption(option, value);
    if (refused) return refused;
    if (length > 0 && value) return refuse('option-needs-unlimited-play', { option });
  }
  return ok({ ...plainSettings(length), ...Object.fromEntries(options) });
}

function checkOption(option: string, value: unknown): Refused | null {
  if (option === 'beavers' || option === 'jacoby') {
    return typeof value === 'boolean' ? null : refuse('bad-switch-option', { option });
  }
  if (option === 'automaticDoubles' || option === 'gameLimit') {
    const most = HIGHEST[option];
    return isWholeUpTo(value, most) ? null : refuse('bad-number-option', { option, most });
  }
  return refuse('unknown-option', { option: option.slice(0, 40), known: Object.keys(OPTIONS_OFF).join(', ') });
}
