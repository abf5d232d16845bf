import type { Tournament } from '@scorebook/contracts';
import { apiUrl, tournamentPath, withQuery } from '@scorebook/ui-api';
import { isBracket, useAsOf } from '@scorebook/ui-fixtures';
import { buttonClass } from '@scorebook/ui-kit';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './tournament-screen.module.css';

export function Downloads({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  const asOf = useAsOf();
  // A TRF file has no place for a bracket, and a list lacks the colours.
  const formats =
    isBracket(tournament) || tournament.format === 'listed'
      ? (['csv'] as const)
      : (['csv', 'trf16', 'trf2026'] as const);
  return (
    <div className={styles.downloads} role="group" aria-label={t('downloads.label')}>
      {formats.map((format) => (
        <a
          key={format}
          className={buttonClass({ size: 'small' })}
          href={withQuery(apiUrl(`${tournamentPath(tournament.id)}/download`), {
            format,
            ...(format === 'csv' && asOf),
          })}
          download
        >
          <Download />
          {t(`downloads.${format}`)}
        </a>
      ))}
    </div>
  );
}
