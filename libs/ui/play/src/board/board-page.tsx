import type { Match } from '@scorebook/contracts';
import { Link } from '@scorebook/ui-kit';
import { Details, DocumentTitle, tournamentUrl } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import styles from './board-page.module.css';

interface BoardLayoutProps {
  title: string;
  details: ReactNode;
  documentTitle: string;
  /** What needs attention before the board does. On a phone it comes first. */
  notice?: ReactNode;
  board: ReactNode;
  /** Directly under the board on a phone, and under the title on a laptop. */
  controls?: ReactNode;
  /** Under the board, so that the board keeps its place. On a phone, one that asks for an answer stays in sight. */
  prompt?: ReactNode;
  children: ReactNode;
}

export function BoardTools({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.tools}>{children}</div>;
}

/** The board as large as the window allows, with everything else beside it or, on a phone, below. */
export function BoardLayout({
  title,
  details,
  documentTitle,
  notice,
  board,
  controls,
  prompt,
  children,
}: BoardLayoutProps): ReactNode {
  return (
    <div className={styles.page}>
      <DocumentTitle>{documentTitle}</DocumentTitle>
      <div className={styles.board}>{board}</div>
      <div className={styles.side}>
        <header className={styles.heading}>
          <h1>{title}</h1>
          <p>{details} </p>
        </header>
        {notice && <div className={styles.notice}>{notice}</div>}
        {prompt && <div className={styles.prompt}>{prompt}</div>}
        {controls && <div className={styles.controls}>{controls}</div>}
        {children}
      </div>
    </div>
  );
}

export function BoardPage({
  match,
  ...layout
}: { match: Match } & Omit<BoardLayoutProps, 'title' | 'details'>): ReactNode {
  const text = useMatchText(match);
  return (
    <BoardLayout
      {...layout}
      title={text.title}
      details={
        <Details
          items={[
            match.tournament ? <Link href={tournamentUrl(match.tournament.id)}>{text.occasion}</Link> : text.occasion,
            ...text.terms,
            match.result && text.day,
          ]}
        />
      }
    />
  );
}
