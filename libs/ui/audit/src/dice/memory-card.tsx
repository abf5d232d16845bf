import type { Match } from '@scorebook/contracts';
import type { Difference } from '@scorebook/dice/browser';
import { SEATS } from '@scorebook/games-core';
import { routeKey } from '@scorebook/ui-api';
import { Card, Notice } from '@scorebook/ui-kit';
import { useFormats } from '@scorebook/ui-text';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { compareMemory } from './compare-memory';
import { KeptDice } from './kept-dice';

const KINDS: readonly Difference['kind'][] = ['changed', 'gone', 'misused', 'dropped'];

/** For a browser that played in the match: whether the record is what it remembers. */
export function MemoryCard({ match: { id, players, version } }: { match: Match }): ReactNode {
  const t = useText('dice');
  const formats = useFormats();
  const { data } = useQuery({
    queryKey: routeKey('GET /matches/{id}/dice', { path: { id } }, `remembered at ${version}`),
    queryFn: () => Promise.all(SEATS.map((seat) => compareMemory(id, seat, new KeptDice(id, players[seat])))),
    placeholderData: (earlier) => earlier,
    meta: { follows: [] },
  });
  const compared = data?.filter((each) => each !== null) ?? [];
  if (compared.length === 0) return null;
  const differences = compared.flatMap((each) => each.differences);
  const otherChains = compared.flatMap((each) => each.otherChains);
  return (
    <Card title={t('memory.title')}>
      {differences.length === 0 && (
        <Notice tone="success">{t('memory.agrees', { count: Math.max(...compared.map(({ seen }) => seen)) })}</Notice>
      )}
      {KINDS.map((kind) => {
        const numbers = differences.filter((each) => each.kind === kind).map(({ n }) => n + 1);
        return (
          numbers.length > 0 && (
            <Notice key={kind} tone={kind === 'dropped' ? 'warning' : 'danger'}>
              {t(`memory.${kind}`, { count: numbers.length, numbers: numbers.join(', ') })}
            </Notice>
          )
        );
      })}
      {otherChains.length > 0 && (
        <Notice tone="warning">
          {t('memory.otherChain', { when: formats.list([...new Set(otherChains.map((at) => formats.dateTime(at)))]) })}
        </Notice>
      )}
    </Card>
  );
}
