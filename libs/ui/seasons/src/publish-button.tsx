import type { Season, SeasonPublication } from '@scorebook/contracts';
import { useWrite, write } from '@scorebook/ui-api';
import { Button, Choice, FieldGroup } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { Stamp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from './messages';
import { useSeasonText } from './use-season-text';
import styles from './seasons.module.css';

export function PublishButton({ season }: { season: Season }): ReactNode {
  const t = useText('seasons');
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="primary" onClick={() => setAsking(true)}>
        <Stamp />
        {t('publish.open')}
      </Button>
      {asking && <PublishDialog season={season} onClose={() => setAsking(false)} />}
    </>
  );
}

function PublishDialog({ season, onClose }: { season: Season; onClose: () => void }): ReactNode {
  const t = useText('seasons');
  const text = useSeasonText();
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const chosen = season.lists.filter((list) => !leftOut.includes(text.list(list)));
  const publish = useWrite(
    (body: SeasonPublication) => write('POST /seasons/{id}/publications', { path: { id: season.id }, body }),
    onClose,
  );

  return (
    <FormDialog
      title={t('publish.open')}
      status={publish}
      submitLabel={t('publish.submit')}
      incomplete={chosen.length === 0}
      onSubmit={(field) => publish.mutate({ lists: chosen, final: field('final') !== '' })}
      onCancel={onClose}
    >
      <p>{t('publish.explanation')}</p>
      {season.lists.length > 1 && (
        <FieldGroup label={t('publish.lists')}>
          <div className={styles.lists}>
            {season.lists.map(text.list).map((name) => (
              <Choice
                key={name}
                type="checkbox"
                label={name}
                checked={!leftOut.includes(name)}
                onChange={({ target }) =>
                  setLeftOut(target.checked ? leftOut.filter((each) => each !== name) : [...leftOut, name])
                }
              />
            ))}
          </div>
        </FieldGroup>
      )}
      <Choice
        type="checkbox"
        name="final"
        label={t('publish.final')}
        hint={t('publish.finalHint')}
        defaultChecked={season.status === 'final'}
      />
    </FormDialog>
  );
}
