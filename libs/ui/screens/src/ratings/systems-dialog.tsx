import type { RatingLists } from '@scorebook/contracts';
import { Choice, FieldGroup, Muted } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { write } from '../api/http';
import { useWrite } from '../api/use-write';
import { FormDialog } from '../parts/form';
import { useGameText } from '../text/use-game-text';
import { useText } from '../text/use-text';

export function SystemsDialog({
  systems,
  onClose,
}: {
  systems: RatingLists['systems'];
  onClose: () => void;
}): ReactNode {
  const t = useText('ratings');
  const game = useGameText();
  const open = systems.filter(({ offered }) => offered.length > 1);
  const save = useWrite(async (choices: readonly { kind: string; system: string }[]) => {
    for (const { kind, system } of choices) await write('PUT', `ratings/${kind}`, { system });
  }, onClose);
  return (
    <FormDialog
      title={t('systems.title')}
      status={save}
      submitLabel={t('save')}
      onCancel={onClose}
      onSubmit={(field) => save.mutate(open.map(({ kind }) => ({ kind, system: field(kind) })))}
    >
      <Muted>{t('systems.about')}</Muted>
      {open.map(({ kind, system, offered }) => (
        <FieldGroup key={kind} label={game.name(kind)}>
          {offered.map((each) => (
            <Choice
              key={each}
              type="radio"
              name={kind}
              value={each}
              defaultChecked={each === system}
              label={t(`systems.names.${each}`)}
              hint={t(`systems.hints.${each}`)}
            />
          ))}
        </FieldGroup>
      ))}
    </FormDialog>
  );
}
