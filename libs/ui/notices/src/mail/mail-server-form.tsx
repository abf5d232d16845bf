import type { ClubMail, MailServerChange } from '@scorebook/contracts';
import { isOnLoopback, useWrite, write } from '@scorebook/ui-api';
import { Field, FieldGrid, NumberField } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

type Security = MailServerChange['security'];

const USUAL_PORTS: Readonly<Record<Security, number>> = { starttls: 587, tls: 465, none: 25 };

export function MailServerForm({ server }: Pick<ClubMail, 'server'>): ReactNode {
  const t = useText('mailServer');
  const common = useText('common');
  const [security, setSecurity] = useState(server?.security ?? 'starttls');
  const [port, setPort] = useState(String(server?.port ?? USUAL_PORTS[security]));
  const [password, setPassword] = useState('');
  const save = useWrite(
    (body: MailServerChange) => write('PUT /club/mail', { body }),
    () => setPassword(''),
  );
  const ownUrl = isOnLoopback() ? '' : location.origin;

  function choose(chosen: Security): void {
    if (Number(port) === USUAL_PORTS[security]) setPort(String(USUAL_PORTS[chosen]));
    setSecurity(chosen);
  }

  return (
    <Form
      status={save}
      submitLabel={common('save')}
      doneText={t('saved')}
      onSubmit={(field) =>
        save.mutate({
          host: field('host'),
          port: Number(port),
          security,
          username: field('username').trim() || null,
          password: password || undefined,
          from: field('from'),
          clubUrl: field('clubUrl') || null,
        })
      }
    >
      <Field label={t('host')} hint={t('hostHint')}>
        <input name="host" required autoCapitalize="none" spellCheck={false} defaultValue={server?.host} />
      </Field>
      <FieldGrid>
        <Field label={t('security')}>
          <select value={security} onChange={({ target }) => choose(target.value as Security)}>
            <option value="starttls">STARTTLS</option>
            <option value="tls">TLS</option>
            <option value="none">{t('noSecurity')}</option>
          </select>
        </Field>
        <NumberField
          label={t('port')}
          required
          min={1}
          max={65_535}
          value={port}
          onChange={({ target }) => setPort(target.value)}
        />
      </FieldGrid>
      <Field label={t('username')} hint={t('usernameHint')}>
        <input name="username" autoComplete="off" autoCapitalize="none" defaultValue={server?.username ?? ''} />
      </Field>
      <Field label={t('password')} hint={t(server?.username ? 'passwordKept' : 'passwordHint')}>
        <input
          type="password"
          autoComplete="new-password"
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
      </Field>
      <Field label={t('from')}>
        <input name="from" type="email" required defaultValue={server?.from} />
      </Field>
      <Field label={t('clubUrl')} hint={t('clubUrlHint')}>
        <input name="clubUrl" type="url" defaultValue={server ? (server.clubUrl ?? '') : ownUrl} />
      </Field>
    </Form>
  );
}
