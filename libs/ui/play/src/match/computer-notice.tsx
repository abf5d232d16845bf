import type { Match } from '@scorebook/contracts';
import { routeQuery } from '@scorebook/ui-api';
import { Link, Notice } from '@scorebook/ui-kit';
import { matchUrl } from '@scorebook/ui-page';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useText } from '../messages';

/** It has usually moved by then. */
const PATIENCE_MS = 2500;
const POLL_MS = 5000;

/** Says why the computer has not moved, once that is taking long. */
export default function ComputerNotice({ match, awaited }: { match: Match; awaited: boolean }): ReactNode {
  const t = useText('match');
  const [lateAt, setLateAt] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setLateAt(match.version), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [match.version]);
  const isLate = awaited && lateAt === match.version;
  const { data } = useQuery({
    ...routeQuery('GET /practice/{id}', { path: { id: match.id }, follows: [] }),
    enabled: isLate,
    refetchInterval: POLL_MS,
  });
  if (!isLate || !data) return null;
  if (data.status === 'willing') return <Notice>{t('computer.thinking')}</Notice>;
  if (data.status === 'no-engine') return <Notice tone="warning">{t('computer.noEngine', data)}</Notice>;
  return (
    <Notice tone="warning">
      {t(`computer.${data.cause}`)} {data.match && <Link href={matchUrl(data.match)}>{t('computer.toMatch')}</Link>}
    </Notice>
  );
}
