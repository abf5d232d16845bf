import { queriesOf, useSession } from '@scorebook/ui-api';
import { LinkButton, Notice, Row, Stack } from '@scorebook/ui-kit';
import { matchUrl, routes, withQuery } from '@scorebook/ui-page';
import { keepSeat, keptSeat } from '@scorebook/ui-people';
import { useQueryClient } from '@tanstack/react-query';
import { usePathname, useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { useText } from '../messages';

/** Tells a player who is no longer signed in why the board does not answer. */
export function SignedOut({ matchId }: { matchId: string }): ReactNode {
  const t = useText('match');
  const client = useQueryClient();
  const { club } = useSession();

  useEffect(() => {
    const seat = keptSeat();
    if (seat?.match === matchId) keepSeat({ ...seat, interrupted: true });
    // A personal link opens in another tab.
    const recheck = (): void => void client.invalidateQueries(queriesOf('GET /session'));
    document.addEventListener('visibilitychange', recheck);
    return () => document.removeEventListener('visibilitychange', recheck);
  }, [matchId, client]);

  return (
    <Notice tone="danger">
      <Stack gap="s">
        <strong>{t('signedOut.title')}</strong>
        <p>{t('signedOut.hint')}</p>
        {/* A club for members only shows its sign-in form in the board's place. */}
        {!club.requireSignIn && (
          <Row>
            <LinkButton variant="primary" href={withQuery(routes.signIn, { next: matchUrl(matchId) })}>
              {t('signedOut.signIn')}
            </LinkButton>
          </Row>
        )}
      </Stack>
    </Notice>
  );
}

/** A personal link and the desk both end on the home page, from where an interrupted player goes on to their game. */
export function useReturnToGame(): void {
  const router = useRouter();
  const viewerId = useSession().viewer?.id;
  const atHome = usePathname() === routes.home;
  useEffect(() => {
    const seat = keptSeat();
    if (!atHome || !seat?.interrupted || seat.player !== viewerId) return;
    keepSeat({ ...seat, interrupted: false });
    router.replace(matchUrl(seat.match));
  }, [atHome, viewerId, router]);
}
