import { useSession } from '@scorebook/ui-api';
import { Row } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './page.module.css';

export function DocumentTitle({ children }: { children: string }): ReactNode {
  const t = useText('page');
  const common = useText('common');
  const club = useSession().club.name ?? common('product');
  return <title>{children === club ? club : t('documentTitle', { page: children, club })}</title>;
}

export interface PageProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  width?: 'narrow' | 'medium';
  children: ReactNode;
}

export function Page({ title, lead, actions, width, children }: PageProps): ReactNode {
  return (
    <div className={styles.page} data-width={width}>
      <DocumentTitle>{title}</DocumentTitle>
      <header className={styles.header}>
        <div>
          <h1>{title}</h1>
          {lead && <div className={styles.lead}>{lead}</div>}
        </div>
        {actions && <Row>{actions}</Row>}
      </header>
      {children}
    </div>
  );
}

/** Separate facts on one line, with a dot between them. */
export function Details({ items }: { items: readonly ReactNode[] }): ReactNode {
  return <span className={styles.details}>{items.map((item, index) => item && <span key={index}>{item}</span>)}</span>;
}
