import type { Draft, Tournament } from '@scorebook/contracts';
import { publishRound, useWrite, writeMinimal } from '@scorebook/ui-api';
import { StepBanner } from '@scorebook/ui-formats';
import { Button } from '@scorebook/ui-kit';
import { ConfirmButton, ErrorNotice } from '@scorebook/ui-page';
import { useIsMutating } from '@tanstack/react-query';
import { PencilRuler } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { ReasonedButton } from '../steps/reasoned-button';
import { useDraft } from './api';
import { DraftWarnings } from './draft-warnings';
import { samePairing } from './edits';

function needsReason(draft: Draft): boolean {
  const asComputed = draft.computed !== null && samePairing(draft, draft.computed);
  return draft.amends || (draft.warnings.length > 0 && !asComputed);
}

export function PublishStep({ tournament, onShow }: { tournament: Tournament; onShow?: () => void }): ReactNode {
  const t = useText('console');
  const { id } = tournament;
  const { data: draft } = useDraft(id);
  const publish = useWrite(() => publishRound(id));
  const editing = useIsMutating() > 0;
  const round = draft?.round ?? tournament.published + 1;
  const state = draft?.outdated ? 'outdated' : draft?.amends ? 'amends' : 'new';
  const label = t(draft?.amends ? 'publish.amend' : 'publish.label', { round });
  const disabled = editing || !draft || draft.outdated || draft.pairs.length === 0;

  const buttons = (
    <>
      <ConfirmButton
        label={t('publish.discard.label')}
        question={t('publish.discard.question')}
        consequence={t(
          tournament.revisions.length === 0 && round === 1 ? 'publish.discard.withDraw' : 'publish.discard.consequence',
        )}
        perform={() => writeMinimal('DELETE /tournaments/{id}/draft', { path: { id } })}
      />
      {draft && needsReason(draft) ? (
        <ReasonedButton
          variant="primary"
          disabled={disabled}
          label={label}
          question={t(draft.amends ? 'publish.amendQuestion' : 'publish.breakQuestion', { round })}
          perform={(reason) => publishRound(id, reason)}
        >
          {draft.amends && <p>{t('publish.amendConsequence')}</p>}
          <DraftWarnings tournament={tournament} draft={draft} />
        </ReasonedButton>
      ) : (
        <Button variant="primary" disabled={disabled} onClick={() => publish.mutate()}>
          {label}
        </Button>
      )}
    </>
  );
  return (
    <>
      <StepBanner
        tone="draft"
        icon={<PencilRuler />}
        title={t('publish.title', { round })}
        hint={t(`publish.hint.${state}`)}
      >
        {onShow ? (
          <Button variant="primary" onClick={onShow}>
            {t('publish.review')}
          </Button>
        ) : (
          buttons
        )}
      </StepBanner>
      <ErrorNotice error={publish.error} />
    </>
  );
}
