import type { Ladder } from '@scorebook/contracts';
import { useSession, useWrite } from '@scorebook/ui-api';
import { Choice, FieldGroup, Muted, SelectField } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { makeChallenge, usePlace } from './api';
import { useText } from './messages';
import { challengeOf } from './rung-list';
import { useLadderText } from './wording';

/** An arbiter enters a challenge for a player. */
export function NewChallenge({ id, ladder, onClose }: { id: string; ladder: Ladder; onClose: () => void }): ReactNode {
  const t = useText('ladder');
  const { name } = useLadderText();
  const viewerId = useSession().viewer?.id;
  const [[challenger, defender], setPlayers] = useState<(string | undefined)[]>([]);
  const [agreed, setAgreed] = useState(true);
  const { data: place } = usePlace(id, challenger);
  const own = challenger !== undefined && challenger === viewerId;
  const make = useWrite(
    (players: [string, string]) => makeChallenge(id, { players, accepted: agreed && !own }),
    onClose,
  );
  const free = new Map(
    ladder.rungs
      .filter(({ rung, away, player }) => rung > 1 && !away && !challengeOf(ladder, player))
      .map(({ rung, player }) => [player.id, t('desk.onRung', { rung, name: name(player) })]),
  );

  return (
    <FormDialog
      title={t('desk.new')}
      status={make}
      submitLabel={t('desk.record')}
      incomplete={!defender}
      onSubmit={() => challenger && defender && make.mutate([challenger, defender])}
      onCancel={onClose}
    >
      <SelectField
        label={t('challenges.challenger')}
        hint={t('desk.challengerHint')}
        unset={t('desk.choose')}
        values={[...free.keys()]}
        value={challenger}
        nameOf={(player) => free.get(player) ?? ''}
        onChange={(player) => setPlayers([player])}
      />
      {place && (
        <FieldGroup label={t('challenges.defender')}>
          {place.reach.map(({ rung, player, obstacle }) => (
            <Choice
              key={player.id}
              type="radio"
              name="defender"
              label={t('desk.onRung', { rung, name: name(player) })}
              hint={obstacle && t(`obstacles.${obstacle}`)}
              disabled={obstacle !== null}
              checked={player.id === defender}
              onChange={() => setPlayers([challenger, player.id])}
            />
          ))}
          {place.reach.every(({ obstacle }) => obstacle) && <Muted>{t('own.free', { count: 0 })}</Muted>}
        </FieldGroup>
      )}
      {!own && (
        <Choice
          type="checkbox"
          label={t('desk.agreed')}
          hint={t('desk.agreedHint')}
          checked={agreed}
          onChange={({ target }) => setAgreed(target.checked)}
        />
      )}
    </FormDialog>
  );
}
