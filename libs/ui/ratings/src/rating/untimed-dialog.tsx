import type { Speed, UntimedTournaments } from '@scorebook/contracts';
import { ALL_PLAY, routeQuery, useWrite, write } from '@scorebook/ui-api';
import { Button, Muted, SelectField } from '@scorebook/ui-kit';
import { FormDialog, Loaded } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { SPEEDS } from './pool-field';

const PAGE_SIZE = 20;

/** An official says how fast the tournaments without a time control were played. */
export function UntimedDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText('ratings');
  const { day } = useFormats();
  const query = useQuery(routeQuery('GET /untimed-tournaments', { follows: ALL_PLAY }));
  const [shown, setShown] = useState(PAGE_SIZE);
  const [changed, setChanged] = useState<Readonly<Record<string, Speed | null>>>({});
  const save = useWrite(async (speeds: typeof changed) => {
    for (const [id, speed] of Object.entries(speeds))
      await write('PUT /tournaments/{id}/speed', { path: { id }, body: { speed } });
  }, onClose);
  const fieldOf = ({ id, name, playedOn, matches, speed }: UntimedTournaments['items'][number]): ReactNode => (
    <SelectField
      key={id}
      label={name}
      hint={t('speeds.untimed.hint', { day: day(playedOn), count: matches })}
      unset={t('speeds.untimed.unknown')}
      values={SPEEDS}
      value={(id in changed ? changed[id] : speed) ?? undefined}
      nameOf={(each) => t(`speeds.names.${each}`)}
      onChange={(chosen) => setChanged({ ...changed, [id]: chosen ?? null })}
    />
  );
  return (
    <FormDialog
      title={t('speeds.untimed.title')}
      status={save}
      submitLabel={t('save')}
      onCancel={onClose}
      onSubmit={() => save.mutate(changed)}
    >
      <Loaded query={query}>
        {({ items }) => (
          <>
            <Muted>{t(items.length > 0 ? 'speeds.untimed.about' : 'speeds.untimed.none')}</Muted>
            {items.slice(0, shown).map(fieldOf)}
            {items.length > shown && (
              <Button variant="quiet" onClick={() => setShown(shown + PAGE_SIZE)}>
                {t('speeds.untimed.more')}
              </Button>
            )}
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
