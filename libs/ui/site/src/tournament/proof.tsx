import { buttonClass, Card, Facts, Muted, Row } from '@scorebook/ui-kit';
import { Download, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths, useSite } from '../frame/site';
import { useText } from '../messages';
import styles from './tournament.module.css';

export function VerifierLink(): ReactNode {
  const t = useText('site');
  return (
    <a className={buttonClass({ size: 'small' })} href={useSite().root + paths.verifier}>
      <ShieldCheck />
      {t('proof.verifier')}
    </a>
  );
}

export function Proof({ id, fingerprint }: { id: string; fingerprint: string }): ReactNode {
  const t = useText('site');
  return (
    <Card title={t('proof.title')}>
      <Facts items={[[t('proof.fingerprint'), fingerprint]]} />
      <Muted>{t('proof.about')}</Muted>
      <code className={styles.command}>scorebook verify record.jsonl --receipt {fingerprint}</code>
      <Row>
        <a className={buttonClass({ size: 'small' })} href={useSite().root + paths.record(id)} download>
          <Download />
          {t('proof.download')}
        </a>
        <VerifierLink />
      </Row>
    </Card>
  );
}
