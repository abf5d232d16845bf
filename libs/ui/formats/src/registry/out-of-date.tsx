import { Notice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** Stands in for any part of a format that this page does not know. */
export function OutOfDate(): ReactNode {
  return <Notice tone="warning">{useText('unknownFormat')('notice')}</Notice>;
}
