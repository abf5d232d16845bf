import type { ReactNode } from 'react';
import { useSite } from './site';
import styles from './frame.module.css';

interface LinksProps {
  label: string;
  /** Tabs lead to a page's neighbours. Chips choose a round, a page or a list, and may show their label. */
  look: 'tabs' | 'chips';
  labelled?: boolean;
  links: readonly { readonly path: string; readonly text: string; readonly current: boolean }[];
}

export function Links({ label, look, labelled, links }: LinksProps): ReactNode {
  const { root } = useSite();
  if (links.length < 2) return null;
  return (
    <nav className={styles[look]} aria-label={label}>
      {labelled && <span>{label}</span>}
      {links.map(({ path, text, current }) => (
        <a key={path} href={root + path} aria-current={current ? 'page' : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
