import type { Cards, Member } from '@scorebook/contracts';
import { useHallAddress, useSession } from '@scorebook/ui-api';
import { numbersTo } from '@scorebook/ui-fixtures';
import { block, Pages } from '@scorebook/ui-page';
import { useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { QrCode } from './qr-code';
import styles from './hall.module.css';

/** Two cards to a row, to be cut apart. */
export function CardSheet({ cards, members }: { cards: Cards['items']; members: readonly Member[] }): ReactNode {
  const t = useText('hall');
  const nameOf = useNames();
  const { club } = useSession();
  const address = useHallAddress() ?? location.origin;
  const byId = new Map(members.map((member) => [member.id, member]));

  function card({ member, path }: Cards['items'][number]): ReactNode {
    const name = nameOf(byId.get(member) ?? { id: member, name: null });
    return (
      <div key={member} className={styles.card}>
        <QrCode text={address + path} label={t('cards.code', { name })} />
        <div>
          {club.name}
          <strong>{name}</strong>
          {t('cards.instruction')}
        </div>
      </div>
    );
  }

  const rows = numbersTo(Math.ceil(cards.length / 2)).map((row) => cards.slice(2 * row - 2, 2 * row));
  return (
    <Pages
      heading={{ event: club.name ?? '', title: t('cards.title'), edition: [address] }}
      parts={rows.map((row) => block(<div className={styles.cards}>{row.map(card)}</div>))}
    />
  );
}
