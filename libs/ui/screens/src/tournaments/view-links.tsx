import { useEffect, useRef, type ReactNode } from 'react';
import type { Query } from '../routes';
import { useView } from './use-view';
import styles from './view-links.module.css';

interface ViewLinksProps {
  label: string;
  look: 'tabs' | 'pills';
  /** `name` is for a text that does not speak for itself, such as a number. */
  links: readonly { text: string; name?: string; query: Query; current: boolean }[];
}

/** Links between the views of one tournament. */
export function ViewLinks({ label, look, links }: ViewLinksProps): ReactNode {
  const view = useView();
  const bar = useRef<HTMLElement>(null);
  const current = links.findIndex((link) => link.current);

  useEffect(() => {
    const link = bar.current?.children[current];
    if (link instanceof HTMLElement) bar.current?.scrollTo({ left: link.offsetLeft - bar.current.clientWidth / 2 });
  }, [current]);

  return (
    <nav ref={bar} className={styles[look]} aria-label={label}>
      {links.map(({ text, name, query }, index) => (
        <a
          key={text}
          href={view.urlOf(query)}
          aria-label={name}
          aria-current={index === current || undefined}
          onClick={(event) => {
            if (event.ctrlKey || event.metaKey || event.shiftKey) return;
            event.preventDefault();
            view.show(query);
          }}
        >
          {text}
        </a>
      ))}
    </nav>
  );
}
