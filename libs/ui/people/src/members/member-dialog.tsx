import type { Member } from '@scorebook/contracts';
import { useSession, write } from '@scorebook/ui-api';
import { Dialog, Muted, Segmented, Stack } from '@scorebook/ui-kit';
import { ConfirmButton } from '@scorebook/ui-page';
import { useNames } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { PasswordForm } from '../account/password-form';
import { PersonalLinkPanel } from '../account/personal-link-panel';
import { SignOutEverywhere } from '../account/sign-out-everywhere';
import { useText } from '../messages';
import { DetailsForm } from './details-form';
import { MergeForm } from './merge-form';
import styles from './members-screen.module.css';

const TABS = ['link', 'password', 'details', 'merge', 'remove'] as const;

export function MemberDialog({ member, onClose }: { member: Member; onClose: () => void }): ReactNode {
  const t = useText('members');
  const common = useText('common');
  const nameOf = useNames();
  const { viewer } = useSession();
  const [tab, setTab] = useState<(typeof TABS)[number]>('link');

  return (
    <Dialog open title={nameOf(member)} onClose={onClose} closeLabel={common('close')}>
      <Stack>
        <div className={styles.tabs}>
          <Segmented
            label={t('manage')}
            value={tab}
            options={TABS.map((value) => ({ value, label: t(`tabs.${value}`) }))}
            onChange={setTab}
          />
        </div>
        {/* Hidden rather than removed, since a link cannot be shown a second time. */}
        <div hidden={tab !== 'link'}>
          <PersonalLinkPanel member={member} />
        </div>
        {tab === 'password' && <PasswordForm member={member} own={member.id === viewer?.id} />}
        {tab === 'details' && <DetailsForm member={member} />}
        {tab === 'merge' && <MergeForm member={member} />}
        {tab === 'remove' && <Removal member={member} />}
      </Stack>
    </Dialog>
  );
}

function Removal({ member }: { member: Member }): ReactNode {
  const t = useText('members');
  const { id, name, access } = member;
  const signedIn = Boolean(access?.sessions);
  return (
    <Stack gap="s">
      <Muted>{t('removalHint')}</Muted>
      {signedIn && <SignOutEverywhere member={member} />}
      {(signedIn || access?.link || access?.username) && (
        <ConfirmButton
          label={t('revoke.label')}
          question={t('revoke.question', { name })}
          consequence={t('revoke.consequence')}
          perform={() => write('DELETE /members/{id}/access', { path: { id } })}
        />
      )}
      <ConfirmButton
        variant="danger"
        label={t('erase.label')}
        question={t('erase.question', { name })}
        consequence={t('erase.consequence')}
        perform={() => write('DELETE /members/{id}', { path: { id } })}
      />
    </Stack>
  );
}
