import { Refused, Unreachable } from '@scorebook/ui-api';
import { Button, EmptyState, LinkButton, Loading } from '@scorebook/ui-kit';
import { CircleAlert, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useErrorText } from '../forms/error-notice';
import { useText } from '../messages';
import { routes } from '../routes/routes';

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  /** Shown beside the loading or error state. */
  meanwhile?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A query's loading, offline and error states. What was once loaded stays in sight while the server is away. */
export function Loaded<Data>({ query, meanwhile, children }: LoadedProps<Data>): ReactNode {
  const t = useText('common');
  const describe = useErrorText();
  const { data, error } = query;
  const missing = error instanceof Refused && (error.status === 404 || error.status === 400);

  if (data !== undefined && !missing) return children(data);
  return (
    <>
      {meanwhile}
      {error ? (
        <EmptyState
          icon={error instanceof Unreachable ? <WifiOff /> : <CircleAlert />}
          title={t(missing ? 'notFound' : 'notLoaded')}
          text={missing ? t('notFoundHint') : describe(error)}
        >
          {missing ? (
            <LinkButton href={routes.home}>{t('goHome')}</LinkButton>
          ) : (
            <Button onClick={() => query.refetch()}>{t('retry')}</Button>
          )}
        </EmptyState>
      ) : (
        <Loading label={t('loading')} />
      )}
    </>
  );
}
