import type { SeasonList, SeasonListKey, SeasonRow, SeasonRules } from '@scorebook/contracts';
import { useFormats, useGameText } from '@scorebook/ui-text';
import { useText } from './messages';

export const JUNIOR = 'junior';

export interface SeasonText {
  game(kind: string | null): string;
  category(category: string | null): string;
  /** "Overall", "Chess, Juniors". */
  list(list: SeasonListKey): string;
  /** "Revision 2", "Provisional". */
  version(list: SeasonList): string;
  /** A dropped result is in brackets. */
  result(result: SeasonRow['results'][number]): string;
  rules(rules: SeasonRules): string[];
}

export function useSeasonText(): SeasonText {
  const t = useText('seasons');
  const games = useGameText();
  const { number } = useFormats();
  const game = (kind: string | null): string => (kind === null ? t('allGames') : games.name(kind));
  const category = (label: string | null): string =>
    label === null
      ? t('everyone')
      : label === JUNIOR
        ? t('juniors')
        : label.replace(/^./u, (first) => first.toUpperCase());
  const revisionName = ({ revision, revisions }: SeasonList): string =>
    revision === null
      ? t('version.provisional')
      : t(revisions[revision - 1]?.final ? 'version.final' : 'version.revision', { revision });
  return {
    game,
    category,
    list: (list) =>
      [list.kind && game(list.kind), list.category && category(list.category)].filter(Boolean).join(', ') ||
      t('overall'),
    version: revisionName,
    result: ({ points, counted }) => (counted ? number(points) : t('bracketed', { points: number(points) })),
    rules: ({ points, otherPoints, ties, best, minimum }) => [
      t('rules.points', { points: points.map((each) => number(each)).join(t('rules.separator')) }),
      ...(otherPoints > 0 ? [t('rules.other', { points: otherPoints })] : []),
      t(`rules.${ties}`),
      best === null ? t('rules.all') : t('rules.best', { best }),
      ...(minimum > 1 ? [t('rules.minimum', { minimum })] : []),
    ],
  };
}
