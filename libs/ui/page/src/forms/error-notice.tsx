import { FileTooLarge, Refused, Unreachable, UPLOAD_LIMIT_MB } from '@scorebook/ui-api';
import { Notice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function useErrorText(): (error: unknown) => string {
  const t = useText('common');
  return (error) => {
    if (error instanceof Unreachable) return t('error.unreachable');
    if (error instanceof FileTooLarge) return t('error.tooLarge', { limit: UPLOAD_LIMIT_MB });
    return (error instanceof Refused && error.problem.detail) || t('error.unexpected');
  };
}

export function ErrorNotice({ error }: { error: unknown }): ReactNode {
  const describe = useErrorText();
  return error ? <Notice tone="danger">{describe(error)}</Notice> : null;
}
