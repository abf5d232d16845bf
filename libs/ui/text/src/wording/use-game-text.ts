import type { GameResult, Match, Step } from '@scorebook/contracts';
import { findGameUi } from '@scorebook/ui-boards';
import { useTranslations } from 'next-intl';
import { useMoveSpelling } from './piece-letters';

export interface GameText {
  name(kind: string): string;
  /** A name that can stand without the game's. */
  variant(kind: string, variant: string): string;
  score(kind: string, points: number): string;
  length(kind: string, length: number): string;
  /** Null for a reason that is not the game's own. */
  reason(kind: string, reason: string): string | null;
  gameResult(kind: string, result: GameResult): string;
  move(kind: string, move: string): string;
  step(kind: string, step: Step): string;
  /** The name and value of each setting that is switched on and that the game words under `settings`. */
  options(kind: string, settings: Match['settings']): [string, string][];
}

/** Each game's own wording, which comes with its board. */
export function useGameText(): GameText {
  const t = useTranslations();
  const move = useMoveSpelling();
  return {
    name: (kind) => t(`${kind}.name`),
    variant: (kind, variant) =>
      t(t.has(`${kind}.variants.${variant}`) ? `${kind}.variants.${variant}` : `${kind}.name`),
    score: (kind, points) => findGameUi(kind)?.formatScore(points) ?? String(points),
    length: (kind, length) => t(`${kind}.length`, { length }),
    reason: (kind, reason) => (t.has(`${kind}.reasons.${reason}`) ? t(`${kind}.reasons.${reason}`) : null),
    gameResult: (kind, { points, reason }) => t(`${kind}.gameResult`, { points, reason }),
    move,
    step: (kind, { code, params }) =>
      t(`${kind}.steps.${code}`, 'move' in params ? { ...params, move: move(kind, String(params['move'])) } : params),
    options: (kind, { length: _length, variant: _variant, position: _position, options, ...settings }) =>
      Object.entries({ ...settings, ...(options as object | undefined) }).flatMap(
        ([name, value]): [string, string][] => {
          const key = `${kind}.settings.${name}`;
          if (!value || !t.has(key)) return [];
          return [[t(key), typeof value === 'number' ? t(`${key}Choice`, { count: value }) : t('common.on')]];
        },
      ),
  };
}
