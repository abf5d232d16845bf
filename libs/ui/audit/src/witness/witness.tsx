import { Button, Notice, Row, Stack } from '@scorebook/ui-kit';
import { useFormats } from '@scorebook/ui-text';
import { ReceiptText } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useText } from '../messages';
import { saveReceipt } from '../receipts/save-receipt';
import { nameOf, type Alarm } from './memory';
import { dismiss, lookIfOlderThan, useWatch } from './watch';

/** A page may stay open all evening, and cannot vouch for what it never saw. */
const AGAIN_MS = 300_000;
const SOONEST_MS = 60_000;

const TONES = { rewritten: 'danger', unproven: 'danger', restored: 'warning', otherKey: 'warning' } as const;

function AlarmNotice({ alarm }: { alarm: Alarm }): ReactNode {
  const t = useText('witness');
  const formats = useFormats();
  return (
    <Notice tone={TONES[alarm.kind]}>
      <Stack gap="s">
        <strong>{t(`${alarm.kind}.title`)}</strong>
        <p>
          {alarm.kind === 'restored'
            ? t('restored.text', { when: formats.dateTime(alarm.takenAt), lost: alarm.lost })
            : t(`${alarm.kind}.text`)}
        </p>
        <Row>
          {(['before', 'after'] as const).map((side) => (
            <Button
              key={side}
              size="small"
              onClick={() => saveReceipt(alarm[side], `${side} ${alarm[side].fingerprint}`)}
            >
              <ReceiptText />
              {t(side)}
            </Button>
          ))}
          <Button size="small" variant="quiet" onClick={() => dismiss(alarm)}>
            {t('dismiss')}
          </Button>
        </Row>
      </Stack>
    </Notice>
  );
}

/** Nothing, as long as the club's log has only grown. */
export function Witness({ offline = false }: { offline?: boolean }): ReactNode {
  const { alarms } = useWatch();
  useEffect(() => {
    // The club that comes back may be a restored one.
    if (offline) return () => lookIfOlderThan(0);
    const lookIfShown = (): void => void (document.hidden || lookIfOlderThan(SOONEST_MS));
    lookIfOlderThan(SOONEST_MS);
    const timer = setInterval(lookIfShown, AGAIN_MS);
    document.addEventListener('visibilitychange', lookIfShown);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', lookIfShown);
    };
  }, [offline]);
  return alarms.map((alarm) => <AlarmNotice key={nameOf(alarm)} alarm={alarm} />);
}
