'use client';

import type { Member, NewMatch, NewOneDeviceMatch } from '@scorebook/contracts';
import { hasRole, useRoster, useWrite, write } from '@scorebook/ui-api';
import { colourOf } from '@scorebook/ui-fixtures';
import { Card, Field, LinkButton, Muted, NameField, Notice, Segmented, SelectField } from '@scorebook/ui-kit';
import { Form, Loaded, matchUrl, Page, routes } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { useNames } from '@scorebook/ui-text';
import { Bot } from 'lucide-react';
import { useRouter, useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { hasColours } from '../game-choice/colours';
import { GameFields, linkedChoice } from '../game-choice/game-fields';
import { useText } from '../messages';
import { RecordLink } from '../recording/record-link';

type Mode = 'challenge' | 'oneDevice' | 'arrange';

const COLOURS = ['white', 'black'] as const;

export function PlayScreen(): ReactNode {
  const t = useText('play');
  return (
    <Restricted to="player">
      {(viewer) => (
        <Page
          title={t('title')}
          width="narrow"
          actions={
            <>
              <LinkButton href={routes.practice}>
                <Bot />
                {t('practice')}
              </LinkButton>
              <RecordLink />
            </>
          }
        >
          <NewMatchForm viewer={viewer} />
        </Page>
      )}
    </Restricted>
  );
}

function NewMatchForm({ viewer }: { viewer: Member }): ReactNode {
  const t = useText('play');
  const router = useRouter();
  const [mode, setMode] = useState<Mode>('challenge');
  const search = useSearchParams();
  const [choice, setChoice] = useState(() => linkedChoice(search));
  const [colour, setColour] = useState<(typeof COLOURS)[number]>();
  const asksColour = mode === 'challenge' && hasColours(choice.kind);
  const modes: Mode[] = hasRole(viewer, 'arbiter') ? ['challenge', 'oneDevice', 'arrange'] : ['challenge', 'oneDevice'];
  const alone = useRoster().data?.members.length === 1;
  const create = useWrite(
    (match: NewMatch | NewOneDeviceMatch) =>
      'guest' in match ? write('POST /matches/one-device', { body: match }) : write('POST /matches', { body: match }),
    (match) => router.push(matchUrl(match.id)),
  );

  function submit(field: (name: string) => string): void {
    if (mode === 'oneDevice') return create.mutate({ ...choice, guest: field('guest') });
    const [one, other] = [mode === 'arrange' ? field('first') : viewer.id, field('second')];
    const second = asksColour && colour === colourOf({ variant: '', ...choice }, 1);
    create.mutate({ ...choice, players: second ? [other, one] : [one, other], coloursByLot: asksColour && !colour });
  }

  return (
    <Card>
      <Segmented
        label={t('mode')}
        value={mode}
        options={modes.map((value) => ({ value, label: t(`${value}.label`) }))}
        onChange={setMode}
      />
      <Muted>{t(`${mode}.hint`)}</Muted>
      <Form
        status={{ isPending: create.isPending || create.isSuccess, error: create.error }}
        submitLabel={t(`${mode}.submit`)}
        incomplete={alone && mode !== 'oneDevice'}
        onSubmit={submit}
      >
        {mode === 'oneDevice' ? (
          <NameField label={t('guest')} name="guest" defaultValue={t('defaultGuest')} />
        ) : alone ? (
          <Notice>{t('alone')}</Notice>
        ) : (
          <>
            {mode === 'arrange' && <MemberField label={t('first')} name="first" except={viewer.id} />}
            <MemberField label={t(mode === 'arrange' ? 'second' : 'opponent')} name="second" except={viewer.id} />
          </>
        )}
        <GameFields value={choice} onChange={setChoice} />
        {asksColour && (
          <SelectField
            label={t('colour.label')}
            hint={colour ? undefined : t('colour.hint')}
            unset={t('colour.lot')}
            values={COLOURS}
            value={colour}
            nameOf={(each) => t(`colour.${each}`)}
            onChange={setColour}
          />
        )}
      </Form>
    </Card>
  );
}

function MemberField({ label, name, except }: { label: string; name: string; except: string }): ReactNode {
  const t = useText('play');
  const nameOf = useNames();
  return (
    <Loaded query={useRoster()}>
      {({ members }) => (
        <Field label={label}>
          <select name={name} required>
            <option value="">{t('chooseMember')}</option>
            {members
              .filter(({ id }) => id !== except)
              .map((member) => (
                <option key={member.id} value={member.id}>
                  {nameOf(member)}
                </option>
              ))}
          </select>
        </Field>
      )}
    </Loaded>
  );
}
