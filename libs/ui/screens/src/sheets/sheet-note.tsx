import type { Match } from '@scorebook/contracts';
import { Muted, Notice } from '@scorebook/ui-kit';
import { NotebookPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasRole, useSession } from '../api/session';
import { LinkButton } from '../parts/links';
import { useFormats } from '../text/use-formats';
import { useNames } from '../text/use-names';
import { useText } from '../text/use-text';
import { sheetUrl } from './api';

export function SheetLink({ match, variant }: { match: Match; variant?: 'quiet' }): ReactNode {
  const t = useText('sheets');
  const { viewer } = useSession();
  return (
    match.takesSheet &&
    hasRole(viewer, 'arbiter') && (
      <LinkButton variant={variant} href={sheetUrl(match.id)}>
        <NotebookPen />
        {t(match.sheet ? 'link.correct' : 'link.type')}
      </LinkButton>
    )
  );
}

/** Who typed the moves in, and whether they agree with the result. */
export function SheetNote({ match: { sheet } }: { match: Match }): ReactNode {
  const t = useText('sheets');
  const nameOf = useNames();
  const formats = useFormats();
  if (!sheet) return null;

  const when = formats.moment(sheet.at);
  return (
    <>
      {sheet.contradictsResult && <Notice tone="warning">{t('contradiction')}</Notice>}
      <Muted>
        {sheet.by ? t('note.by', { name: nameOf(sheet.by), when }) : t('note.byClub', { when })}{' '}
        {sheet.ownMatch && t('note.ownMatch')} {sheet.reason && t('note.reason', { reason: sheet.reason })}
      </Muted>
    </>
  );
}
