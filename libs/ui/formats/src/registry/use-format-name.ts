import type { Tournament } from '@scorebook/contracts';
import { useTranslations } from 'next-intl';
import { useText } from '../messages';
import { findFormatUi } from './registry';

export function useFormatName({ format, rules }: Pick<Tournament, 'format'> & Partial<Tournament>): string {
  const t = useText('unknownFormat');
  const text = useTranslations();
  const ui = findFormatUi(format);
  return ui ? text(ui.name(rules)) : t('name');
}
