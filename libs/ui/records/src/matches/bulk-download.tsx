import { apiUrl, useSession } from '@scorebook/ui-api';
import { buttonClass, LinkButton } from '@scorebook/ui-kit';
import { routes, withQuery } from '@scorebook/ui-page';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { Filter } from './filter';

/** All the matches that fit the filter, not only the pages shown. */
export function BulkDownload({ filter }: { filter: Filter }): ReactNode {
  const t = useText('matches');
  return useSession().viewer ? (
    <a
      className={buttonClass({})}
      href={apiUrl('GET /matches/download', { query: filter })}
      title={t('downloadHint')}
      download
    >
      <Download />
      {t('download')}
    </a>
  ) : (
    <LinkButton href={withQuery(routes.signIn, { next: withQuery(routes.matches, filter) })}>
      <Download />
      {t('signInToDownload')}
    </LinkButton>
  );
}
