import type { Match } from '@scorebook/contracts';
import { Disclosure, Facts, Link, Muted, Notice } from '@scorebook/ui-kit';
import { routes, withQuery } from '@scorebook/ui-page';
import { useMatchText, useNames } from '@scorebook/ui-text';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { SheetNote } from './sheet-note';

/** How far the record can be trusted: dice that were committed to before play, or whatever someone reported. */
export function Provenance({ match }: { match: Match }): ReactNode {
  const t = useText('match');
  const { names } = useMatchText(match);
  const { dice, origin } = match;

  if (origin !== 'online')
    return (
      <>
        <Muted>{t(`origin.${origin}`)}</Muted>
        <SheetNote match={match} />
      </>
    );
  if (!dice) return null;
  const fact = (name: string, value: string | null): [string, ReactNode] => [
    name,
    value ? <code>{value}</code> : t('dice.none'),
  ];
  return (
    <Disclosure summary={t('dice.committed')}>
      <Muted>{t(dice.links?.chains.some(Boolean) ? 'dice.chained' : 'dice.explanation')}</Muted>
      <Facts
        items={[
          ...dice.commitments.map((hash) => fact(t('dice.commitment'), hash)),
          ...dice.playerSeeds.map((seed, seat) => fact(t('dice.playerSeed', { name: names[seat] ?? '' }), seed)),
          ...(dice.serverSeeds?.filter(Boolean).map((seed) => fact(t('dice.serverSeed'), seed)) ?? [
            [t('dice.serverSeed'), t('dice.secret')] as const,
          ]),
        ]}
      />
      {dice.links && !match.result && (
        <Link href={withQuery(routes.dice, { id: match.id })}>{t('dice.protection')}</Link>
      )}
    </Disclosure>
  );
}

export function Ruling({ match: { ruling } }: { match: Match }): ReactNode {
  const t = useText('match');
  const nameOf = useNames();
  const format = useFormatter();
  if (!ruling) return null;

  const when = format.dateTime(new Date(ruling.at), { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Notice tone={ruling.ownMatch ? 'warning' : 'info'}>
      <p>{ruling.by ? t('ruling.by', { name: nameOf(ruling.by), when }) : t('ruling.byClub', { when })}</p>
      {ruling.ownMatch && <p>{t('ruling.ownMatch')}</p>}
      {ruling.reason && <p>{t('ruling.reason', { reason: ruling.reason })}</p>}
    </Notice>
  );
}
