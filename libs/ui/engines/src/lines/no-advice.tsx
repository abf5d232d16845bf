import type { WithheldAdvice } from '@scorebook/contracts';
import { useHasRole } from '@scorebook/ui-api';
import { LinkButton, Notice, Stack } from '@scorebook/ui-kit';
import { matchUrl, routes } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function Withheld({ cause, match }: Pick<WithheldAdvice, 'cause' | 'match'>): ReactNode {
  const t = useText('lines');
  return (
    <Stack gap="s">
      <Notice>{t(`withheld.${cause}`)}</Notice>
      {match && <LinkButton href={matchUrl(match)}>{t('toMatch')}</LinkButton>}
    </Stack>
  );
}

export function NoEngine({ name }: { name: string }): ReactNode {
  const t = useText('lines');
  const isAdmin = useHasRole('admin');
  return (
    <Stack gap="s">
      <Notice>{t(isAdmin ? 'noEngine' : 'noEngineAsk', { name })}</Notice>
      {isAdmin && <LinkButton href={routes.engines}>{t('toEngines')}</LinkButton>}
    </Stack>
  );
}
