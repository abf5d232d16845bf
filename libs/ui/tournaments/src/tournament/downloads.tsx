import type { Tournament } from '@scorebook/contracts';
import { apiUrl, useHasRole } from '@scorebook/ui-api';
import { useAsOf } from '@scorebook/ui-fixtures';
import { buttonClass, LinkButton } from '@scorebook/ui-kit';
import { routes, withQuery } from '@scorebook/ui-page';
import { Download, Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './tournament-screen.module.css';

export function Downloads({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  const asOf = useAsOf();
  const arbiter = useHasRole('arbiter');
  const trf = tournament.stages.every(({ traits }) => traits.trf);
  const formats = trf ? (['csv', 'trf16', 'trf2026'] as const) : (['csv'] as const);
  return (
    <div className={styles.downloads} role="group" aria-label={t('downloads.label')}>
      {formats.map((format) => (
        <a
          key={format}
          className={buttonClass({ size: 'small' })}
          href={apiUrl('GET /tournaments/{id}/download', {
            path: { id: tournament.id },
            query: { format, ...(format === 'csv' && asOf) },
          })}
          download
        >
          <Download />
          {t(`downloads.${format}`)}
        </a>
      ))}
      {arbiter && (
        <LinkButton size="small" href={withQuery(routes.publish, { tournament: tournament.id })}>
          <Globe />
          {t('downloads.site')}
        </LinkButton>
      )}
    </div>
  );
}
