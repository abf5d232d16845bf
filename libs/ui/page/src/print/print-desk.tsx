import { useServerTime } from '@scorebook/ui-api';
import { Button, FieldGroup, Link, Muted, Notice, Segmented, usePreference } from '@scorebook/ui-kit';
import { ArrowLeft, Printer } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { DocumentTitle } from '../frame/page';
import { useText } from '../messages';
import { PAPERS, PrintingContext } from './paper';
import styles from './print-desk.module.css';

const MINUTE_MS = 60_000;

interface PrintDeskProps {
  /** Also the name that the browser suggests for a PDF file. */
  title: string;
  back: { href: string; label: string };
  /** The fields that choose what is printed. */
  choices?: ReactNode;
  /** `Pages`, or why there are none. */
  children: ReactNode;
}

/** The screen around a sheet: the choices beside a preview. Only the preview is printed. */
export function PrintDesk({ title, back, choices, children }: PrintDeskProps): ReactNode {
  const t = useText('print');
  const [paper, setPaper] = usePreference('scorebook.paper', PAPERS);
  const { currentAt, stale } = useServerTime();
  const at = currentAt - (currentAt % MINUTE_MS);
  const printing = useMemo(() => ({ paper, at }), [paper, at]);
  return (
    <main className={styles.desk}>
      <DocumentTitle>{title}</DocumentTitle>
      <div className={styles.chooser}>
        <Link className={styles.back} href={back.href}>
          <ArrowLeft />
          {back.label}
        </Link>
        <h1>{t('desk.title')}</h1>
        {choices}
        <FieldGroup label={t('desk.paper')}>
          <Segmented
            label={t('desk.paper')}
            value={paper}
            options={PAPERS.map((value) => ({ value, label: t(`desk.papers.${value}`) }))}
            onChange={setPaper}
          />
        </FieldGroup>
        {stale && <Notice tone="warning">{t('desk.stale')}</Notice>}
        <Button variant="primary" size="large" onClick={() => print()}>
          <Printer />
          {t('desk.print')}
        </Button>
        <Muted>{t('desk.hint')}</Muted>
      </div>
      <div className={styles.preview}>
        <PrintingContext value={printing}>{children}</PrintingContext>
      </div>
    </main>
  );
}
