import {
  leader,
  ok,
  type BySeat,
  type Refusal,
  type Result,
  type Seat,
  type SettingsRequest,
} from '@scorebook/games-core';
import { WIN, type SeriesSettings } from './model';
import { refuse } from './refusals';
import type { TurnRules } from './turn-rules';

const MOST_GAMES = 99;

export function chooseVariant(
  { kind, variants }: Pick<TurnRules, 'kind' | 'variants'>,
  variant = variants[0],
): Result<string> {
  return variants.includes(variant)
    ? ok(variant)
    : refuse('unsupported-variant', { kind, variant: variant.slice(0, 40), variants: variants.join(', ') });
}

export function readSettings<Play>(rules: TurnRules<Play>, request: SettingsRequest): Result<SeriesSettings> {
  const variant = chooseVariant(rules, request.variant);
  if (!variant.ok) return variant;
  const { length = 1, position } = request;
  if (!Number.isInteger(length) || length < 1 || length > MOST_GAMES)
    return refuse('games-out-of-range', { most: MOST_GAMES });
  const options = rules.options(variant.value, request.options ?? {}, position !== undefined);
  if (!options.ok) return options;
  const settings = { variant: variant.value, length, options: options.value, position: null };
  if (position === undefined) return ok(settings);

  const begun = rules.begin(variant.value, position, options.value);
  if (!begun.ok) return begun;
  return rules.ending(begun.value)
    ? refuse('position-is-final')
    : ok({ ...settings, position: rules.position(begun.value) });
}

/** A match at the table may stop early, once it is decided. */
export function checkResult(
  { length }: SeriesSettings,
  winner: Seat | null,
  score: BySeat<number> | null,
): Refusal | null {
  if (!score) return null;
  const total = score[0] + score[1];
  if (total === 0 || total > WIN * length || total % WIN !== 0)
    return refuse('impossible-score', { games: length }).refusal;
  return leader(score) === winner ? null : refuse('score-contradicts-winner').refusal;
}
