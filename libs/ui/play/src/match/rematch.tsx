import type { Match, MatchVersion } from '@scorebook/contracts';
import { useSession, write } from '@scorebook/ui-api';
import { Button, LinkButton, Notice } from '@scorebook/ui-kit';
import { ErrorNotice, matchUrl } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import { useMutation } from '@tanstack/react-query';
import { Repeat } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useRematch } from './api';
import { seatsOf } from './seats';
import { postReady } from './use-act';

/** Asking for a rematch that the opponent has already offered accepts it. */
async function askForRematch({ id }: Match, viewerId: string | undefined): Promise<MatchVersion> {
  const rematch = await write('POST /matches/{id}/rematch', { path: { id } });
  const [seat] = seatsOf(rematch, viewerId);
  const offered = rematch.phase === 'challenge' && rematch.challenger !== viewerId;
  return offered && seat !== undefined ? postReady(rematch, seat) : rematch;
}

export function Rematch({ match }: { match: Match }): ReactNode {
  const t = useText('match');
  const router = useRouter();
  const { viewer } = useSession();
  const { names } = useMatchText(match);
  const { data: latest } = useRematch(match.rematch);
  const ask = useMutation({
    mutationFn: () => askForRematch(match, viewer?.id),
    onSuccess: ({ id }) => router.push(matchUrl(id)),
  });

  const plays = seatsOf(match, viewer?.id).length > 0;
  const calledOff = latest?.phase === 'over' && latest.games === 0;
  const rematch = calledOff || ask.isPending || ask.isSuccess ? undefined : latest;
  const offered = plays && rematch?.phase === 'challenge' && rematch.challenger !== viewer?.id;
  if (rematch && !offered) return <LinkButton href={matchUrl(rematch.id)}>{t('rematch.open')}</LinkButton>;
  if (!plays) return null;

  return (
    <>
      {offered && (
        <Notice tone="success">{t('rematch.offered', { name: names[match.players[0] === viewer?.id ? 1 : 0] })}</Notice>
      )}
      <Button variant="primary" disabled={ask.isPending || ask.isSuccess} onClick={() => ask.mutate()}>
        <Repeat />
        {t(offered ? 'rematch.accept' : 'rematch.offer')}
      </Button>
      <ErrorNotice error={ask.error} />
    </>
  );
}
