import type { Tournament } from '@scorebook/contracts';
import { buttonClass } from '@scorebook/ui-kit';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { apiUrl } from '../api/http';
import { tournamentPath } from '../api/tournaments';
import { withQuery } from '../routes';
import { useText } from '../text/use-text';
import { isBracket } from './formats';
import { useMoment } from './standings/moment-chooser';
import styles from './tournament-screen.module.css';

export function Downloads({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  const moment = useMoment();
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
            ...(format === 'csv' && moment),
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
