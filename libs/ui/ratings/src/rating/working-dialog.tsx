import type { MatchRatingsQuery, RatingChange, RatingSystem } from '@scorebook/contracts';
import { Dialog, Muted, Stack } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { useFormats, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Figures } from './figures';
import { useMatchRatings } from './use-match-ratings';
import { useRatingText } from './use-rating-text';
import styles from './ratings.module.css';

/** The figures that each system's formula uses, with their decimals. */
const FIGURES = {
  glicko2: {
    opponentRating: 1,
    opponentDeviation: 1,
    deviationBefore: 1,
    deviationAfter: 1,
    weight: 3,
    factor: 2,
    expected: 3,
    score: 1,
  },
  elo: { listed: 0, opponentRating: 0, expected: 2, score: 1, monthGames: 0, monthSurplus: 2, k: 0 },
  fibs: { opponentRating: 2, length: 0, experience: 0, k: 2, expected: 4, score: 0 },
} as const;

type Figure = { [System in RatingSystem]: keyof (typeof FIGURES)[System] }[RatingSystem];

function Working({ system, change }: { system: RatingSystem; change: RatingChange }): ReactNode {
  const t = useText('ratings');
  const nameOf = useNames();
  const { number } = useFormats();
  const text = useRatingText();
  const { player, before, after, working } = change;
  const figures = Object.entries(FIGURES[system]).map(
    ([name, decimals]) => [name as Figure, number(working[name] ?? 0, decimals).replace('-', '−')] as const,
  );
  const result = { change: text.signed(after.rating - before.rating, 2), after: number(after.rating) };
  return (
    <Stack gap="s">
      <h3>{t('working.player', { name: nameOf(player), before: number(before.rating), after: result.after })}</h3>
      <p className={styles.formula}>{t(`working.formula.${system}`, { ...Object.fromEntries(figures), ...result })}</p>
      <Figures items={figures.map(([name, value]) => [t(`working.figures.${name}`), value])} />
    </Stack>
  );
}

interface WorkingDialogProps extends MatchRatingsQuery {
  match: string;
  /** Whose working comes first. */
  first?: string;
  onClose: () => void;
}

export function WorkingDialog({ match, first, list, onClose }: WorkingDialogProps): ReactNode {
  const t = useText('ratings');
  return (
    <Dialog open title={t('working.title')} closeLabel={t('close')} onClose={onClose}>
      <Loaded query={useMatchRatings(match, { list })}>
        {({ system, speed, unrated, changes }) => (
          <Stack gap="l">
            {speed && <b>{t('speeds.counts', { speed })}</b>}
            <Muted>{unrated ? t(`unrated.${unrated}`) : t(`working.about.${system}`)}</Muted>
            {changes
              .toSorted((a, b) => Number(b.player.id === first) - Number(a.player.id === first))
              .map((change) => (
                <Working key={change.player.id} system={system} change={change} />
              ))}
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
