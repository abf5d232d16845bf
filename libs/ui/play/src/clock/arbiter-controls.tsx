import type { Clock, ClockChange, Match } from '@scorebook/contracts';
import { LIMITS, SEATS } from '@scorebook/games-core';
import { useWrite, write, type Write } from '@scorebook/ui-api';
import { Button, Choice, Field, FieldGroup, Row, Stack } from '@scorebook/ui-kit';
import { ErrorNotice, FormDialog } from '@scorebook/ui-page';
import { useClockText, useMatchText } from '@scorebook/ui-text';
import { AlarmClockPlus, Pause, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

const SITTING_SECONDS = [15, 30, 60, 120, 300, 600, 900, 1800];
const CORRESPONDENCE_SECONDS = [1, 6, 12, 24, 48, 72, 168].map((hours) => hours * 3600);

function useClockChange({ id }: Match, onDone?: () => void): Write<ClockChange> {
  return useWrite((change: ClockChange) => write('POST /matches/{id}/clock', { path: { id }, body: change }), onDone);
}

/** Pausing asks no question, since a player's time runs while the arbiter would answer it. */
export function ArbiterControls({ match, clock }: { match: Match; clock: Clock }): ReactNode {
  const t = useText('clock');
  const [adding, setAdding] = useState(false);
  const change = useClockChange(match);
  const type = clock.paused ? 'resume' : 'pause';

  return (
    <Stack gap="s">
      <Row>
        <Button
          variant={clock.paused ? 'primary' : 'secondary'}
          disabled={change.isPending || (!clock.paused && clock.running === null)}
          onClick={() => change.mutate({ type })}
        >
          {clock.paused ? <Play /> : <Pause />}
          {t(`arbiter.${type}`)}
        </Button>
        <Button onClick={() => setAdding(true)}>
          <AlarmClockPlus />
          {t('arbiter.add')}
        </Button>
      </Row>
      <ErrorNotice error={change.error} />
      {adding && <AddTimeDialog match={match} onClose={() => setAdding(false)} />}
    </Stack>
  );
}

function AddTimeDialog({ match, onClose }: { match: Match; onClose: () => void }): ReactNode {
  const t = useText('clock');
  const { duration } = useClockText();
  const { names } = useMatchText(match);
  const add = useClockChange(match, onClose);
  const amounts = match.timeControl?.type === 'days' ? CORRESPONDENCE_SECONDS : SITTING_SECONDS;

  return (
    <FormDialog
      title={t('arbiter.add')}
      status={add}
      submitLabel={t('arbiter.add')}
      onCancel={onClose}
      onSubmit={(field) =>
        add.mutate({
          type: 'add-time',
          player: field('player'),
          seconds: Number(field('seconds')),
          reason: field('reason').trim() || undefined,
        })
      }
    >
      <FieldGroup label={t('arbiter.whom')}>
        {SEATS.map((seat) => (
          <Choice key={seat} type="radio" name="player" value={match.players[seat]} required label={names[seat]} />
        ))}
      </FieldGroup>
      <Field label={t('arbiter.amount')}>
        <select name="seconds" defaultValue={amounts[3]}>
          {amounts.map((seconds) => (
            <option key={seconds} value={seconds}>
              {duration(seconds)}
            </option>
          ))}
        </select>
      </Field>
      <Field label={t('arbiter.reason')}>
        <input name="reason" autoComplete="off" maxLength={LIMITS.noteLength} />
      </Field>
    </FormDialog>
  );
}
