import type { Congress, ScheduledRound } from '@scorebook/contracts';
import { useTerms } from '@scorebook/ui-congress';
import { Card, Columns, Facts, ItemList, Muted, Row, Stack } from '@scorebook/ui-kit';
import { useFormats } from '@scorebook/ui-text';
import { CongressFacts } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { Document } from '../frame/document';
import { paths, useSite } from '../frame/site';
import { Table } from '../frame/table';
import { useText } from '../messages';
import { VerifierLink } from '../tournament/proof';
import { TournamentItem } from './tournament-item';

function Schedule({ title, rounds }: { title: string; rounds: readonly ScheduledRound[] }): ReactNode {
  const t = useText('site');
  const { day } = useFormats();
  if (rounds.length === 0) return null;
  return (
    <Table
      label={title}
      title={title}
      rows={rounds.map((round, index) => ({ ...round, number: index + 1 }))}
      columns={[
        { heading: t('round'), cell: (row) => row.number },
        { heading: t('congress.day'), names: true, cell: (row) => day(row.day) },
        rounds.some(({ time }) => time) && { heading: t('congress.time'), cell: (row) => row.time },
      ]}
    />
  );
}

interface CongressPageProps {
  congress: Congress;
  /** By tournament. */
  fingerprints: ReadonlyMap<string, string>;
}

export function CongressPage({ congress, fingerprints }: CongressPageProps): ReactNode {
  const t = useText('site');
  const terms = useTerms();
  const { list } = useFormats();
  const { root } = useSite();
  const { name, sections, officials, notes, schedule } = congress;
  const people = [
    [t('congress.chiefArbiter'), officials.chiefArbiter],
    [t('congress.deputies'), list(officials.deputies)],
    [t('congress.organiser'), officials.organiser],
  ] as const;
  const named = people.filter(([, who]) => who);
  const records = sections.flatMap(({ tournament: { id, name: section } }) => {
    const fingerprint = fingerprints.get(id);
    const link = (
      <a href={root + paths.record(id)} title={t('proof.download')} download>
        {fingerprint}
      </a>
    );
    return fingerprint ? [[section, link] as const] : [];
  });

  return (
    <Document title={name} lead={<CongressFacts congress={congress} />}>
      <Columns>
        <Stack>
          <Card flush title={t('congress.sections')}>
            <ItemList>
              {sections.map(({ tournament, limits, timeControl }) => (
                <TournamentItem
                  key={tournament.id}
                  tournament={tournament}
                  note={[timeControl && terms.timeControl(timeControl), terms.limits(limits)]
                    .filter(Boolean)
                    .join(' · ')}
                />
              ))}
            </ItemList>
          </Card>
          {(notes || named.length > 0) && (
            <Card title={t('congress.details')}>
              {notes?.split(/[\r\n]+/).map((line, index) => (
                <p key={index}>{line}</p>
              ))}
              {named.length > 0 && <Facts items={named} />}
            </Card>
          )}
          <Card title={t('proof.title')}>
            <Muted>{t('proof.ofSections')}</Muted>
            <Facts items={records} />
            <Row>
              <VerifierLink />
            </Row>
          </Card>
        </Stack>
        <Stack>
          <Schedule title={t('congress.schedule')} rounds={schedule} />
          {sections.map(({ tournament, schedule: own }) => (
            <Schedule
              key={tournament.id}
              title={t('congress.scheduleOf', { name: tournament.name })}
              rounds={own ?? []}
            />
          ))}
        </Stack>
      </Columns>
    </Document>
  );
}
