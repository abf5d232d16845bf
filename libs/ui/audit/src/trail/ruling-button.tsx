import type { Match, RulingChoice, RulingRequest } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { isRefusal, useWrite, write } from '@scorebook/ui-api';
import { Button, Choice, Field, FieldGroup, Muted } from '@scorebook/ui-kit';
import { Details, FormDialog } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import { Gavel } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

interface RulingProps {
  match: Match;
  rulings: readonly RulingChoice[];
}

export function RulingButton({ match, rulings }: RulingProps): ReactNode {
  const t = useText('audit');
  const [open, setOpen] = useState(false);
  return (
    <>
      {rulings.length > 0 && (
        <Button size="small" onClick={() => setOpen(true)}>
          <Gavel />
          {t('ruling.open')}
        </Button>
      )}
      {open && <RulingDialog match={match} rulings={rulings} onClose={() => setOpen(false)} />}
    </>
  );
}

function keyOf(ruling: RulingChoice): string {
  return ruling.type === 'award' ? ruling.winner : ruling.type;
}

function RulingDialog({ match, rulings, onClose }: RulingProps & { onClose: () => void }): ReactNode {
  const t = useText('audit');
  const { names, outcome, reason } = useMatchText(match);
  const [key, setKey] = useState<string>();
  // A ruling is sent with the version that the arbiter saw. After a conflict, the next try uses the new one.
  const [seen] = useState(match.version);
  const [told, setTold] = useState(false);
  const rule = useWrite(
    (request: RulingRequest) => write('POST /matches/{id}/rulings', { path: { id: match.id }, body: request }),
    onClose,
  );
  if (!told && isRefusal(rule.error, 'ruling-overtaken')) setTold(true);
  const chosen = rulings.find((ruling) => keyOf(ruling) === key);
  const where = match.tournament ? 'tournament' : 'friendly';

  return (
    <FormDialog
      title={t('ruling.title')}
      status={rule}
      submitLabel={t('ruling.submit')}
      incomplete={!chosen}
      onCancel={onClose}
      onSubmit={(field) =>
        chosen && rule.mutate({ ...chosen, reason: field('reason'), version: told ? match.version : seen })
      }
    >
      <Muted>{outcome ? <Details items={[outcome, reason]} /> : t('ruling.inPlay')}</Muted>
      <FieldGroup label={t('ruling.question')} hint={chosen && t(`ruling.effects.${chosen.type}`, { where })}>
        {rulings.map((ruling) => (
          <Choice
            key={keyOf(ruling)}
            type="radio"
            name="ruling"
            label={t(`ruling.types.${ruling.type}`, { name: names[match.players[0] === keyOf(ruling) ? 0 : 1] })}
            checked={ruling === chosen}
            onChange={() => setKey(keyOf(ruling))}
          />
        ))}
      </FieldGroup>
      <Field label={t('ruling.reason')} hint={t('ruling.reasonHint')}>
        <textarea name="reason" rows={3} required maxLength={LIMITS.noteLength} />
      </Field>
    </FormDialog>
  );
}
