import { routeQuery, useWrite, write } from '@scorebook/ui-api';
import { Button, buttonClass, Card, Field, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { ConfirmButton, ErrorNotice, Loaded } from '@scorebook/ui-page';
import { useQuery } from '@tanstack/react-query';
import { CalendarPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

export function CalendarCard(): ReactNode {
  const t = useText('calendar');
  const state = useQuery(routeQuery('GET /notices/calendar', { follows: [] }));
  const [path, setPath] = useState<string>();
  const renew = async (): Promise<void> => setPath((await write('POST /notices/calendar')).path);
  const first = useWrite(renew);

  return (
    <Card title={t('title')}>
      <Muted>{t('hint')}</Muted>
      <Loaded query={state}>
        {({ issued }) =>
          issued ? (
            <Stack>
              {path ? <Address url={location.origin + path} /> : <Notice tone="success">{t('issued')}</Notice>}
              <Row>
                <ConfirmButton
                  label={t('renew')}
                  question={t('renewQuestion')}
                  consequence={t('renewConsequence')}
                  perform={renew}
                  harmless
                />
                <ConfirmButton
                  label={t('close')}
                  question={t('closeQuestion')}
                  consequence={t('closeConsequence')}
                  perform={() => write('DELETE /notices/calendar')}
                />
              </Row>
            </Stack>
          ) : (
            <Stack>
              <ErrorNotice error={first.error} />
              <Row>
                <Button variant="primary" disabled={first.isPending} onClick={() => first.mutate()}>
                  <CalendarPlus />
                  {t('issue')}
                </Button>
              </Row>
            </Stack>
          )
        }
      </Loaded>
    </Card>
  );
}

function Address({ url }: { url: string }): ReactNode {
  const t = useText('calendar');
  return (
    <>
      <Field label={t('address')} hint={t('secret')}>
        <input readOnly value={url} onFocus={({ target }) => target.select()} />
      </Field>
      <Row>
        <a className={buttonClass({ variant: 'primary' })} href={url.replace(/^https?/, 'webcal')}>
          <CalendarPlus />
          {t('subscribe')}
        </a>
      </Row>
    </>
  );
}
