import { Row, Stack } from '@scorebook/ui-kit';
import { LanguageSwitch, pageCatalogue } from '@scorebook/ui-page';
import { LanguageProvider, useLanguage } from '@scorebook/ui-text';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { auditCatalogue, useText } from '../messages';
import { RecordCheck } from './record-check';
import styles from './verifier.module.css';

const CATALOGUES = [auditCatalogue, pageCatalogue];

function Verifier({ licences }: { licences: string }): ReactNode {
  const t = useText('verify');
  if (!useLanguage().ready) return null;
  return (
    <main className={styles.page}>
      <title>{t('alone.title')}</title>
      <Stack>
        <header>
          <Row>
            <h1>{t('alone.title')}</h1>
            <LanguageSwitch />
          </Row>
          <p>{t('alone.lead')}</p>
        </header>
        <RecordCheck alone />
        <details>
          <summary>{t('alone.licences')}</summary>
          <pre>{licences}</pre>
        </details>
      </Stack>
    </main>
  );
}

/** Starts the page of the verifier that is one file, and needs no server. */
export function startVerifier(place: Element, licences: string): void {
  createRoot(place).render(
    <QueryClientProvider client={new QueryClient()}>
      <LanguageProvider catalogues={CATALOGUES}>
        <Verifier licences={licences} />
      </LanguageProvider>
    </QueryClientProvider>,
  );
}
