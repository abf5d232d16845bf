import type { MatchSummary } from '@scorebook/contracts';
import { Button, buttonClass, Card, Muted, Row, Stack } from '@scorebook/ui-kit';
import { Download, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCheckpoint } from '../api/audit';
import { apiUrl } from '../api/http';
import { tournamentPath } from '../api/tournaments';
import { Loaded } from '../parts/loaded';
import { useText } from '../text/use-text';
import styles from './proof.module.css';
import { saveReceipt } from './save-receipt';

function Proof({ stream, path }: { stream: string; path: string }): ReactNode {
  const t = useText('verify');
  return (
    <Card title={t('proof.title')}>
      <Loaded query={useCheckpoint(stream)}>
        {(receipt) => (
          <Stack>
            <p className={styles.plate}>
              <span className={styles.caption}>{t('proof.fingerprint')}</span>
              <span className={styles.fingerprint}>{receipt.fingerprint}</span>
            </p>
            <Muted>{t('proof.hint')}</Muted>
            <Row>
              <Button onClick={() => saveReceipt(receipt)}>
                <ReceiptText />
                {t('proof.saveReceipt')}
              </Button>
              <a className={buttonClass({})} href={apiUrl(path)} download>
                <Download />
                {t('proof.download')}
              </a>
            </Row>
          </Stack>
        )}
      </Loaded>
    </Card>
  );
}

/** Nothing while the match is in play, when its fingerprint would change with every move. */
export function MatchProof({ match }: { match: Pick<MatchSummary, 'id' | 'result'> }): ReactNode {
  const { id, result } = match;
  return result && <Proof key={id} stream={`match:${id}`} path={`matches/${encodeURIComponent(id)}/record`} />;
}

export function TournamentProof({ id }: { id: string }): ReactNode {
  return <Proof key={id} stream={`tournament:${id}`} path={`${tournamentPath(id)}/record`} />;
}
