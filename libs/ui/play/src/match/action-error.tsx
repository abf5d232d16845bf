import { IconButton } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { Act } from './use-act';
import styles from './action-error.module.css';

/** Floats over the page, so that it is seen on a phone and does not push the board from under a finger. */
export function ActionError({ act }: { act: Act }): ReactNode {
  const t = useText('common');
  return (
    act.error && (
      <div className={styles.toast}>
        <ErrorNotice error={act.error} />
        <IconButton label={t('close')} onClick={act.reset}>
          <X />
        </IconButton>
      </div>
    )
  );
}
