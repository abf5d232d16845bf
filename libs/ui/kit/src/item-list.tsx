import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './item-list.module.css';
import { Link } from './links';

/** Rows that run to the edges of a flush card. */
export function ItemList({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>;
}

interface ItemProps {
  title: ReactNode;
  details?: ReactNode;
  /** Makes the whole row a link. */
  href?: string;
  /** Badges or buttons at the end of the row. */
  children?: ReactNode;
}

export function Item({ title, details, href, children }: ItemProps): ReactNode {
  const content = (
    <>
      <div className={styles.text}>
        <div className={styles.title}>{title}</div>
        {details && <div className={styles.details}>{details}</div>}
      </div>
      {children}
    </>
  );
  return (
    <li>
      {href ? (
        <Link href={href} className={styles.item}>
          {content}
          <ChevronRight className={styles.chevron} />
        </Link>
      ) : (
        <div className={styles.item}>{content}</div>
      )}
    </li>
  );
}
