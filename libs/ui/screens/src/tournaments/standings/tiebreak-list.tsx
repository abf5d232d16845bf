import type { ReactNode } from 'react';
import { useText } from '../../text/use-text';
import { useTiebreakText } from '../tiebreak-text';
import styles from './standings.module.css';

/** In order, each with the abbreviation that heads its column. */
export function TiebreakList({ codes }: { codes: readonly string[] }): ReactNode {
  const t = useText('tiebreaks');
  const text = useTiebreakText();
  if (codes.length === 0) return t('picker.none');
  return (
    <ol className={styles.tiebreaks}>
      {codes.map((code, index) => (
        <li key={index}>
          <b>{t('withCode', { name: text.name(code), code })}</b>
          <p>{text.description(code)}</p>
        </li>
      ))}
    </ol>
  );
}
