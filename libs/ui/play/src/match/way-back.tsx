import { useWrite, write } from '@scorebook/ui-api';
import { Button, LinkButton, Row } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { Pause, Trophy } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { waitingRoomUrl } from './use-way-back';

/** After a game of an arena: on to the next, or a pause before it is paired. */
export default function WayBack({ id }: { id: string }): ReactNode {
  const t = useText('match');
  const router = useRouter();
  const pause = useWrite(
    () => write('PUT /tournaments/{id}/arena/own', { path: { id }, body: { playing: false } }),
    () => router.replace(waitingRoomUrl(id)),
  );
  return (
    <>
      <Row>
        <LinkButton variant="primary" href={waitingRoomUrl(id)}>
          <Trophy />
          {t('toTournament')}
        </LinkButton>
        <Button disabled={pause.isPending} onClick={() => pause.mutate()}>
          <Pause />
          {t('takeBreak')}
        </Button>
      </Row>
      <ErrorNotice error={pause.error} />
    </>
  );
}
