import type { Tournament } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import { useText } from '../text/use-text';
import styles from './colour-mark.module.css';
import { colourOf, type Side } from './colours';

/** Nothing, in a game with no colours. */
export function ColourMark({ tournament, side }: { tournament: Tournament; side: Side }): ReactNode {
  const colour = colourOf(tournament, side);
  const name = useText('fixtures')(`colours.${colour}`);
  if (!tournament.hasColours) return null;
  return <span className={styles.mark} data-colour={colour} role="img" aria-label={name} title={name} />;
}
