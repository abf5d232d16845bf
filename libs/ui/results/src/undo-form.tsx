import type { Correction } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { Notice } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { MatchNames } from './match-names';
import { useText } from './messages';
import { correctionOf, DependentsField, ReasonField, type RulingFormProps } from './ruling-fields';

export function UndoForm({ path, tournament, fixture, onClose }: RulingFormProps): ReactNode {
  const t = useText('result');
  const undo = useWrite(
    (request: Correction) =>
      writeMinimal('POST /tournaments/{id}/fixtures/{fixture}/result/undo', { path, body: request }),
    onClose,
  );
  const subject = fixture.corrected ? 'correction' : 'result';
  // Without any result nobody advances, so the later matches cannot be kept.
  const voids = !fixture.corrected && fixture.dependents.length > 0;
  return (
    <Form
      status={undo}
      danger={voids}
      submitLabel={t(`undo.${subject}.submit`)}
      onCancel={onClose}
      onSubmit={(field) =>
        undo.mutate({ ...correctionOf(field), ...(voids && { dependents: 'void' }), revision: fixture.revision })
      }
    >
      <p>{t(`undo.${subject}.consequence`)}</p>
      {voids && (
        <>
          <Notice tone="warning">{t('undo.voids', { count: fixture.dependents.length })}</Notice>
          <MatchNames tournament={tournament} ids={fixture.dependents} />
        </>
      )}
      {fixture.corrected && <DependentsField tournament={tournament} fixture={fixture} />}
      <ReasonField optional hint={t('undo.reasonHint')} />
    </Form>
  );
}
