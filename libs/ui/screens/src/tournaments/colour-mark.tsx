import type { ReactNode } from 'react';
import { useText } from '../text/use-text';
import styles from './colour-mark.module.css';

export function ColourMark({ colour }: { colour: 'white' | 'black' }): ReactNode {
  const name = useText('fixtures')(`colours.${colour}`);
  return <span className={styles.mark} data-colour={colour} role="img" aria-label={name} title={name} />;
}
