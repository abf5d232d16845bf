import { Link } from '@scorebook/ui-kit';
import { useNotices } from '@scorebook/ui-notices';
import { routes } from '@scorebook/ui-page';
import { BellIcon } from 'lucide-react';
import { usePathname, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './header.module.css';

/** Counts what waits for the viewer, but for the match whose board they are at. Nothing at all when there is none. */
export function Bell({ viewerId }: { viewerId: string }): ReactNode {
  const t = useText('shell');
  const id = useSearchParams().get('id');
  const board = usePathname() === routes.match ? id : undefined;
  const count = useNotices(viewerId)?.filter(({ match }) => match !== board).length;
  return count ? (
    <Link href={routes.notices} className={styles.bell} aria-label={t('waiting', { count })}>
      <span>
        <BellIcon />
        {count}
      </span>
    </Link>
  ) : null;
}
