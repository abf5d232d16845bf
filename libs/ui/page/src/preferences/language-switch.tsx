import { IconButton } from '@scorebook/ui-kit';
import { useLanguage } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** Worded in the language that it leads to, for whoever cannot read the one that is shown. */
export function LanguageSwitch(): ReactNode {
  const t = useText('page');
  const { language, choose } = useLanguage();
  const other = language === 'hu' ? 'en' : 'hu';
  return (
    // Offline, the catalogue cannot load: the choice is kept, and shows on the next visit.
    <IconButton lang={other} label={t('otherLanguage')} onClick={() => choose(other).catch(() => undefined)}>
      <small>{other.toUpperCase()}</small>
    </IconButton>
  );
}
