import type { MailChoice, MailTopic, OwnMail } from '@scorebook/contracts';
import { routeQuery, useHasRole, useWrite, write } from '@scorebook/ui-api';
import { Card, Choice, Field, FieldGroup, LinkButton, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { Form, Loaded, routes } from '@scorebook/ui-page';
import { useLanguage } from '@scorebook/ui-text';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useText } from '../messages';

const TOPICS: readonly MailTopic[] = ['challenge', 'pairing', 'deadline'];

export function MailCard(): ReactNode {
  const t = useText('mail');
  const mail = useQuery(routeQuery('GET /notices/mail', { follows: [] }));
  return (
    <Card title={t('title')}>
      <Loaded query={mail}>
        {(own) =>
          own.available ? (
            <Stack gap="l">
              <ChoiceForm {...own} />
              {own.choice?.confirmed === false && <CodeForm address={own.choice.address} />}
            </Stack>
          ) : (
            <NoMail />
          )
        }
      </Loaded>
    </Card>
  );
}

function NoMail(): ReactNode {
  const t = useText('mail');
  return (
    <Stack>
      <Muted>{t('unavailable')}</Muted>
      {useHasRole('admin') && (
        <Row>
          <LinkButton href={routes.mailServer}>{t('setUp')}</LinkButton>
        </Row>
      )}
    </Stack>
  );
}

function ChoiceForm({ choice, rosterAddress }: OwnMail): ReactNode {
  const t = useText('mail');
  const common = useText('common');
  const language = useLanguage().language ?? 'en';
  const save = useWrite(async (body: MailChoice) => {
    await (body.topics.length > 0 ? write('PUT /notices/mail', { body }) : write('DELETE /notices/mail'));
  });

  return (
    <Form
      status={save}
      submitLabel={common('save')}
      doneText={choice ? (choice.confirmed ? common('saved') : undefined) : t('off')}
      onSubmit={(field) => save.mutate({ address: field('address'), topics: TOPICS.filter(field), language })}
    >
      {choice?.confirmed && <Muted>{t('on', { address: choice.address })}</Muted>}
      <FieldGroup label={t('about')}>
        {TOPICS.map((topic) => (
          <Choice
            key={topic}
            type="checkbox"
            name={topic}
            defaultChecked={choice?.topics.includes(topic)}
            label={t(`topics.${topic}`)}
          />
        ))}
      </FieldGroup>
      <Field label={t('address')} hint={t('addressHint')}>
        <input
          name="address"
          type="email"
          required
          autoComplete="email"
          defaultValue={choice?.address ?? rosterAddress ?? ''}
        />
      </Field>
    </Form>
  );
}

function CodeForm({ address }: { address: string }): ReactNode {
  const t = useText('mail');
  const confirm = useWrite((code: string) => write('POST /notices/mail/confirmation', { body: { code } }));
  return (
    <Form status={confirm} submitLabel={t('confirm')} onSubmit={(field) => confirm.mutate(field('code'))}>
      <Notice tone="warning">{t('unconfirmed', { address })}</Notice>
      <Field label={t('code')}>
        <input name="code" required inputMode="numeric" autoComplete="one-time-code" />
      </Field>
    </Form>
  );
}
