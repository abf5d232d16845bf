import type { Match } from '@scorebook/contracts';
import { hasRole, useSession } from '@scorebook/ui-api';
import { LinkButton, Muted, Notice } from '@scorebook/ui-kit';
import { sheetUrl } from '@scorebook/ui-page';
import { useFormats, useNames } from '@scorebook/ui-text';
import { NotebookPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function SheetLink({ match, variant }: { match: Match; variant?: 'quiet' }): ReactNode {
  const t = useText('sheetNote');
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
  const t = useText('sheetNote');
  const nameOf = useNames();
  const formats = useFormats();
  if (!sheet) return null;

  const when = formats.dateTime(sheet.at);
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
