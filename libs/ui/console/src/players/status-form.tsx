import type { EntryChange, EntryStatus } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { openBoards } from '@scorebook/ui-fixtures';
import { useEntryText } from '@scorebook/ui-formats';
import { Choice, FieldGroup } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import { ReasonField } from '@scorebook/ui-results';
import { useState, type ReactNode } from 'react';
import { makeDraft } from '../draft/api';
import { useText } from '../messages';
import type { PlayerProps } from './player-dialog';

const OPEN_GAME_RULINGS = ['forfeit', 'pairAgain'] as const;

/** Withdraws, brings back or disqualifies a player. */
export function StatusForm({ tournament, entrant, onClose }: PlayerProps): ReactNode {
  const t = useText('consolePlayers');
  const hint = useText('console')('reasonHint');
  const withdrawal = useEntryText(tournament, 'withdrawal');
  const [was] = useState(entrant.status);
  const [status, setStatus] = useState(was);
  const save = useWrite(async (change: EntryChange) => {
    await writeMinimal('PATCH /tournaments/{id}/entries/{player}', {
      path: { id: tournament.id, player: entrant.id },
      body: change,
    });
    if (change.forfeit === false) await makeDraft(tournament.id, { round: 'current', by: 'hand' });
  }, onClose);

  const paired = tournament.traits.paired;
  const family = paired ? 'paired' : tournament.traits.bracket ? 'bracket' : 'roundRobin';
  const statuses: EntryStatus[] = ['active', 'absent', 'withdrawn', 'disqualified'];
  const game = openBoards(tournament).find(
    ({ section, players }) => section === 'main' && players.includes(entrant.id),
  );
  const leavesGame = paired && game !== undefined && status === 'withdrawn' && was !== 'withdrawn';
  // A game that has begun stays in the pairing.
  const mayPairAgain = game?.round === tournament.published && !game.live && !game.adjourned;

  return (
    <Form
      status={save}
      danger={status === 'disqualified'}
      submitLabel={t(status === was ? 'change.none' : `change.${status}`)}
      incomplete={status === was}
      onCancel={onClose}
      onSubmit={(field) =>
        save.mutate({
          status,
          reason: field('reason').trim() || undefined,
          forfeit: leavesGame ? field('game') === 'forfeit' : undefined,
        })
      }
    >
      <FieldGroup label={t('parts.status')}>
        {statuses
          .filter((each) => paired || each !== 'absent' || was === 'absent')
          .map((each) => (
            <Choice
              key={each}
              type="radio"
              name="status"
              label={t(`status.${each}`)}
              hint={(each === 'withdrawn' && withdrawal) || t(`statusHint.${each}`, { family })}
              checked={status === each}
              onChange={() => setStatus(each)}
            />
          ))}
      </FieldGroup>
      {leavesGame && (
        <FieldGroup label={t('openGame.label', { round: game.round })}>
          {OPEN_GAME_RULINGS.filter((ruling) => mayPairAgain || ruling === 'forfeit').map((ruling) => (
            <Choice
              key={ruling}
              type="radio"
              name="game"
              value={ruling}
              required
              label={t(`openGame.${ruling}.label`)}
              hint={t(`openGame.${ruling}.hint`)}
            />
          ))}
        </FieldGroup>
      )}
      {status !== was && <ReasonField optional={![status, was].includes('disqualified')} hint={hint} />}
    </Form>
  );
}
