'use client';

import type { Congress } from '@scorebook/contracts';
import { useCongress, useCongressEntries, useHasRole } from '@scorebook/ui-api';
import { Card, Facts, LinkButton } from '@scorebook/ui-kit';
import { congressUrl, DocumentTitle, Loaded, Page, routes, WithId, withQuery } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import { CongressFacts } from '@scorebook/ui-tournaments';
import { ClipboardList, Globe, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../congress.module.css';
import { useText } from '../messages';
import { useTerms } from '../use-terms';
import { OwnEntry } from './own-entry';
import { SectionCard } from './section-card';

export function CongressScreen(): ReactNode {
  return <WithId>{(id) => <CongressById id={id} />}</WithId>;
}

function CongressById({ id }: { id: string }): ReactNode {
  const t = useText('congress');
  return (
    <Loaded query={useCongress(id)} meanwhile={<DocumentTitle>{t('untitled')}</DocumentTitle>}>
      {(congress) => <Announcement congress={congress} />}
    </Loaded>
  );
}

function Announcement({ congress }: { congress: Congress }): ReactNode {
  const t = useText('congress');
  const terms = useTerms();
  const formats = useFormats();
  const arbiter = useHasRole('arbiter');
  const entries = useCongressEntries(congress);
  const { id, name, notes, officials, schedule, sections, federation } = congress;
  const facts = [
    [t('chiefArbiter'), officials.chiefArbiter],
    [t('deputies'), formats.list(officials.deputies)],
    [t('organiser'), officials.organiser],
    [t('federation'), federation],
  ] as const;
  const given = facts.filter(([, value]) => value);
  const actions = (
    <>
      <LinkButton href={congressUrl(id, 'edit')}>
        <Pencil />
        {t('edit')}
      </LinkButton>
      <LinkButton href={withQuery(routes.publish, { congress: id })}>
        <Globe />
        {t('publish')}
      </LinkButton>
      <LinkButton href={congressUrl(id, 'desk')} variant="primary">
        <ClipboardList />
        {t('desk')}
      </LinkButton>
    </>
  );

  return (
    <Page title={name} lead={<CongressFacts congress={congress} />} actions={arbiter && actions}>
      {entries.data && <OwnEntry congress={congress} entries={entries.data} />}
      <div className={styles.cards}>
        {(notes || given.length > 0) && (
          <Card title={t('about')}>
            {notes && <p className={styles.notes}>{notes}</p>}
            {given.length > 0 && <Facts items={given} />}
          </Card>
        )}
        {schedule.length > 0 && (
          <Card title={t('schedule')}>
            <Facts items={schedule.map((round, index) => [t('round', { round: index + 1 }), terms.round(round)])} />
          </Card>
        )}
      </div>
      <Loaded query={entries}>
        {({ items }) => (
          <div className={styles.cards}>
            {sections.map((section) => (
              <SectionCard
                key={section.tournament.id}
                section={section}
                entries={items.filter((each) => each.section === section.tournament.id)}
              />
            ))}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
