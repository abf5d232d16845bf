import { useSearchParams } from 'next/navigation';
import { Fragment, type ReactNode } from 'react';
import { NotFoundScreen } from './not-found-screen';

/** Reads `?id=`, and starts its content afresh when that changes. */
export function WithId({ children }: { children: (id: string) => ReactNode }): ReactNode {
  const id = useSearchParams().get('id');
  return id ? <Fragment key={id}>{children(id)}</Fragment> : <NotFoundScreen />;
}
