import type { Member } from '@scorebook/contracts';
import { isOnLoopback, useHallAddress, useWrite, write } from '@scorebook/ui-api';
import { Button, Field, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { QrCode } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function PersonalLinkPanel({ member }: { member: Member }): ReactNode {
  const t = useText('account');
  const address = useHallAddress();
  const issue = useWrite(() => write('POST /members/{id}/link', { path: { id: member.id } }));

  if (!issue.data) {
    return (
      <Stack>
        <Muted>{t(member.access?.link ? 'link.replaces' : 'link.hint')}</Muted>
        <ErrorNotice error={issue.error} />
        <Row>
          <Button variant="primary" disabled={issue.isPending} onClick={() => issue.mutate()}>
            <QrCode />
            {t(member.access?.link ? 'link.makeNew' : 'link.make')}
          </Button>
        </Row>
      </Stack>
    );
  }

  const url = (isOnLoopback() ? (address ?? location.origin) : location.origin) + issue.data.path;
  return (
    <Stack>
      <Row justify="center">
        <QRCodeSVG value={url} size={216} marginSize={3} title={t('link.code', { name: member.name })} />
      </Row>
      <Field label={t('link.address')} hint={t('link.secret', { name: member.name })}>
        <input readOnly value={url} onFocus={({ target }) => target.select()} />
      </Field>
      {isOnLoopback() && address === null && <Notice tone="warning">{t('link.loopback')}</Notice>}
    </Stack>
  );
}
