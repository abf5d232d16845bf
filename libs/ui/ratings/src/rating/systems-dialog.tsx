import type { RatingLists, RatingSystem } from '@scorebook/contracts';
import { useWrite, write } from '@scorebook/ui-api';
import { Choice, FieldGroup, Muted } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';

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
  const save = useWrite(async (choices: readonly { kind: string; system: RatingSystem; apart?: boolean }[]) => {
    for (const { kind, system, apart } of choices) {
      await write('PUT /ratings/{kind}', { path: { kind }, body: { system } });
      if (apart !== undefined) await write('PUT /ratings/{kind}/speeds', { path: { kind }, body: { apart } });
    }
  }, onClose);
  return (
    <FormDialog
      title={t('systems.title')}
      status={save}
      submitLabel={t('save')}
      onCancel={onClose}
      onSubmit={(field) =>
        save.mutate(
          open.map(({ kind, system, offered, speedsApart }) => ({
            kind,
            system: offered.find((each) => each === field(kind)) ?? system,
            apart: speedsApart === undefined ? undefined : field(`${kind}-speeds`) !== '',
          })),
        )
      }
    >
      <Muted>{t('systems.about')}</Muted>
      {open.map(({ kind, system, offered, speedsApart }) => (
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
          {speedsApart !== undefined && (
            <Choice
              type="checkbox"
              name={`${kind}-speeds`}
              defaultChecked={speedsApart}
              label={t('speeds.apart')}
              hint={t('speeds.apartHint')}
            />
          )}
        </FieldGroup>
      ))}
    </FormDialog>
  );
}
