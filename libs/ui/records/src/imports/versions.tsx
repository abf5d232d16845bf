import { Link } from '@scorebook/ui-kit';
import { replayUrl } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './imports.module.css';

interface VersionProps {
  source: string;
  outcome: string;
  facts: readonly (string | null | false)[];
  matchId?: string | null;
}

/** Two accounts of what may be one match, side by side. */
export function Versions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.versions}>{children}</div>;
}

export function Version({ source, outcome, facts, matchId }: VersionProps): ReactNode {
  const t = useText('imports');
  return (
    <div>
      <span>{source}</span>
      <strong>{outcome}</strong>
      {facts.map((fact, index) => fact && <span key={index}>{fact}</span>)}
      {matchId && <Link href={replayUrl(matchId)}>{t('openMatch')}</Link>}
    </div>
  );
}
