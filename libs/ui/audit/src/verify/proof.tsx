import type { MatchSummary, Receipt } from '@scorebook/contracts';
import { apiUrl, useCheckpoint } from '@scorebook/ui-api';
import { Button, buttonClass, Card, Link, Loading, Muted, Row, Stack } from '@scorebook/ui-kit';
import { ErrorNotice, Loaded, routes } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import { useMutation } from '@tanstack/react-query';
import { Download, ReceiptText, ShieldCheck } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { useText } from '../messages';
import { lookAsFarAs } from '../witness/watch';
import { Witness } from '../witness/witness';
import { checkServed, type ServedRecord } from './checks';
import { Findings } from './findings';
import { Plate } from '../receipts/plate';
import { saveReceipt } from '../receipts/save-receipt';

interface Subject {
  record: ServedRecord;
  /** For the receipt's file. It begins as the record's does, so that the two lie side by side. */
  name: string;
}

function Offer({ receipt, record, name }: Subject & { receipt: Receipt }): ReactNode {
  const t = useText('verify');
  // The fingerprint beside the button must be the record's own, or keeping it would be worth nothing.
  const check = useMutation({ mutationFn: () => checkServed(record, receipt.fingerprint), networkMode: 'always' });
  useEffect(() => lookAsFarAs(receipt.size), [receipt.size]);
  return (
    <Stack>
      <Plate caption={t('proof.fingerprint')}>{receipt.fingerprint}</Plate>
      <Muted>{t('proof.hint')}</Muted>
      <Row>
        <Button variant="primary" aria-busy={check.isPending} onClick={() => check.isPending || check.mutate()}>
          <ShieldCheck />
          {t('proof.verify')}
        </Button>
        <Button onClick={() => saveReceipt(receipt, name)}>
          <ReceiptText />
          {t('proof.saveReceipt')}
        </Button>
        <a className={buttonClass({})} href={apiUrl(record.route, { path: { id: record.id } })} download>
          <Download />
          {t('proof.download')}
        </a>
      </Row>
      {check.isPending && <Loading label={t('checking')} />}
      <ErrorNotice error={check.error} />
      {check.data && <Findings verdict={check.data} />}
      <Link href={routes.verify}>{t('proof.checkSaved')}</Link>
    </Stack>
  );
}

function Proof({ stream, ...subject }: Subject & { stream: string }): ReactNode {
  const t = useText('verify');
  return (
    <Card title={t('proof.title')}>
      <Loaded query={useCheckpoint(stream)}>
        {(receipt) => <Offer key={receipt.fingerprint} receipt={receipt} {...subject} />}
      </Loaded>
    </Card>
  );
}

/** Nothing while the match is in play, when its fingerprint would change with every move. */
export function MatchProof({ match }: { match: MatchSummary }): ReactNode {
  const { id, result } = match;
  const name = `match ${id.slice(0, 8)} ${useMatchText(match).title}`;
  // The shell leaves the witness off a live board, which has to load quickly.
  const onBoard = usePathname() === routes.match;
  if (!result) return null;
  return (
    <>
      {onBoard && <Witness />}
      <Proof key={id} name={name} stream={`match:${id}`} record={{ route: 'GET /matches/{id}/record', id }} />
    </>
  );
}

export function TournamentProof({ id }: { id: string }): ReactNode {
  return (
    <Proof
      key={id}
      name={`tournament ${id.slice(0, 8)}`}
      stream={`tournament:${id}`}
      record={{ route: 'GET /tournaments/{id}/record', id }}
    />
  );
}
