import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6 } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './dice.module.css';

const FACES = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];

export function Die({ face }: { face: number }): ReactNode {
  const Face = FACES[face - 1];
  return Face ? <Face className={styles.die} role="img" aria-label={String(face)} /> : face;
}
