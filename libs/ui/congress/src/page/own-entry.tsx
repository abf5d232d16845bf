import type { Congress, CongressEntries } from '@scorebook/contracts';
import { hasRole, useSession, useWrite, write } from '@scorebook/ui-api';
import { Button, Card, LinkButton, Muted, Notice, Row } from '@scorebook/ui-kit';
import { ErrorNotice, routes } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** Where the viewer is entered, and the sections that they may still enter. */
export function OwnEntry({
  congress,
  entries: { items, open },
}: {
  congress: Congress;
  entries: CongressEntries;
}): ReactNode {
  const t = useText('congress');
  const { viewer } = useSession();
  const path = { id: congress.id, player: viewer?.id ?? '' };
  const change = useWrite((perform: () => Promise<void>) => perform());
  const tournaments = congress.sections.map(({ tournament }) => tournament);
  const own = tournaments.filter(({ id }) =>
    items.some(({ player, section }) => section === id && player.id === viewer?.id),
  );
  const offered = open.flatMap((id) => tournaments.find((each) => each.id === id && !own.includes(each)) ?? []);
  const takesEntries = congress.phoneEntries && tournaments.some(({ status }) => status === 'draft');
  if (own.length === 0 && !takesEntries) return null;

  if (!viewer)
    return (
      <Card title={t('own.title')}>
        <Muted>{t('own.signInHint')}</Muted>
        <Row>
          <LinkButton variant="primary" href={routes.signIn}>
            {t('own.signIn')}
          </LinkButton>
          <LinkButton href={routes.ask}>{t('own.ask')}</LinkButton>
        </Row>
      </Card>
    );
  return (
    <Card title={t('own.title')}>
      {own.map(({ id, name }) => (
        <Notice key={id} tone="success">
          {t('own.entered', { section: name })}
        </Notice>
      ))}
      {own.length === 0 && <Muted>{t(offered.length > 0 ? 'own.hint' : 'own.nowhere')}</Muted>}
      <ErrorNotice error={change.error} />
      <Row>
        {own.length > 0 && <LinkButton href={routes.myTable}>{t('own.myTable')}</LinkButton>}
        {offered.map(({ id: section, name }, index) => (
          <Button
            key={section}
            variant={index === 0 && own.length === 0 && !hasRole(viewer, 'arbiter') ? 'primary' : undefined}
            disabled={change.isPending}
            onClick={() =>
              change.mutate(() => write('PUT /congresses/{id}/entries/{player}', { path, body: { section } }))
            }
          >
            {t('own.enter', { section: name })}
          </Button>
        ))}
        {own
          .filter(({ status }) => status === 'draft')
          .map(({ id: section, name }) => (
            <Button
              key={section}
              variant="quiet"
              disabled={change.isPending}
              onClick={() =>
                change.mutate(() => write('DELETE /congresses/{id}/entries/{player}', { path, query: { section } }))
              }
            >
              {t('own.leave', { section: name })}
            </Button>
          ))}
      </Row>
    </Card>
  );
}
