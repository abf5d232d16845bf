import { LANGUAGES } from '@scorebook/messages';
import { IconButton } from '@scorebook/ui-kit';
import { useLanguage } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** Leads to the next language of the list, and is worded in that one, for whoever cannot read the one that is shown. */
export function LanguageSwitch(): ReactNode {
  const t = useText('page');
  const { language, choose } = useLanguage();
  const other = LANGUAGES[LANGUAGES.indexOf(language ?? 'en') + 1] ?? LANGUAGES[0];
  return (
    // Offline, the catalogue cannot load: the choice is kept, and shows on the next visit.
    <IconButton lang={other} label={t('otherLanguage')} onClick={() => choose(other).catch(() => undefined)}>
      <small>{other.toUpperCase()}</small>
    </IconButton>
  );
}
