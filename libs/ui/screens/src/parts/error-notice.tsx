import { Notice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { Refused, Unreachable } from '../api/http';
import { FileTooLarge, UPLOAD_LIMIT_MB } from '../api/upload';
import { useText } from '../text/use-text';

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
