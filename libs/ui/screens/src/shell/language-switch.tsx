import { IconButton } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useLanguage } from '../text/language-provider';
import { useText } from '../text/use-text';

/** Worded in the language that it leads to, for whoever cannot read the one that is shown. */
export function LanguageSwitch(): ReactNode {
  const t = useText('shell');
  const { language, choose } = useLanguage();
  const other = language === 'hu' ? 'en' : 'hu';
  return (
    // Offline, the catalogue cannot load: the choice is kept, and shows on the next visit.
    <IconButton lang={other} label={t('otherLanguage')} onClick={() => choose(other).catch(() => undefined)}>
      <small>{other.toUpperCase()}</small>
    </IconButton>
  );
}
