import { FileTooLarge, isOutage, Refused, UPLOAD_LIMIT_MB, useIsOver } from '@scorebook/ui-api';
import { Notice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function useErrorText(): (error: unknown) => string {
  const t = useText('common');
  return (error) => {
    if (error instanceof FileTooLarge) return t('error.tooLarge', { limit: UPLOAD_LIMIT_MB });
    return (
      (error instanceof Refused && error.problem.detail) ||
      t(isOutage(error) ? 'error.unreachable' : 'error.unexpected')
    );
  };
}

export function ErrorNotice({ error }: { error: unknown }): ReactNode {
  const t = useText('common');
  const describe = useErrorText();
  // Saying nothing would let a result that was never saved pass for saved.
  if (useIsOver(error)) return <Notice>{t('error.over')}</Notice>;
  return error ? <Notice tone="danger">{describe(error)}</Notice> : null;
}
