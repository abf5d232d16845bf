'use client';

import type { MemberRating } from '@scorebook/contracts';
import { hasRole, useMemberRatings, useSession } from '@scorebook/ui-api';
import { PlayerRollsCard } from '@scorebook/ui-audit';
import { findGameUi } from '@scorebook/ui-boards';
import { Button, Columns, Notice, Segmented, Stack } from '@scorebook/ui-kit';
import { FederationButton } from '@scorebook/ui-federation';
import { Loaded, Page, playerUrl, WithId, type Query } from '@scorebook/ui-page';
import { ProgressCards } from '@scorebook/ui-progress';
import { ALL_POOLS, poolName, StartDialog, UpdatingNotice } from '@scorebook/ui-ratings';
import { SeasonPlacesCard } from '@scorebook/ui-seasons';
import { useGameText, useNames } from '@scorebook/ui-text';
import { useRouter, useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { usePlayerResults } from './api';
import { FiguresCards } from './figures-card';
import { GuestProfile } from './guest-profile';
import { HeadToHead } from './head-to-head';
import { MatchesCard } from './matches-card';
import { useText } from './messages';
import { OpeningsButton } from './openings-button';
import { OpponentsCard } from './opponents-card';
import { RatingCards } from './rating-card';
import { RatingTiles } from './rating-tiles';
import { ResultsCard } from './results-card';
import { TitlesCard } from './titles-card';

function StartButton({
  player,
  ratings,
  chosen,
}: {
  player: string;
  ratings: readonly MemberRating[];
  chosen?: MemberRating;
}): ReactNode {
  const t = useText('ratings');
  const [open, setOpen] = useState(false);
  const pool = chosen ?? ALL_POOLS[0];
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('start.title')}</Button>
      {open && pool && (
        <StartDialog
          player={player}
          ratings={ratings}
          pool={{ kind: pool.kind, variant: pool.variant }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

interface ProfileProps {
  id: string;
  kind?: string;
  variant?: string;
  speed?: string;
}

function Profile({ id, kind, variant, speed }: ProfileProps): ReactNode {
  const t = useText('player');
  const nameOf = useNames();
  const game = useGameText();
  const router = useRouter();
  const { viewer } = useSession();
  const ratingsQuery = useMemberRatings(id);
  const ratings = ratingsQuery.data?.items ?? [];
  const ofKind = ratings.filter((each) => each.kind === (kind ?? each.kind));
  const chosen = ofKind.find((each) => each.variant === variant && each.speed === speed) ?? ofKind[0];
  const show = (view: Query): void => history.replaceState(null, '', playerUrl(id, view));
  const urlAgainst = (against?: string): string => playerUrl(id, { against, kind });

  return (
    <Loaded query={usePlayerResults(id, { kind })}>
      {(results) => (
        <Page
          title={nameOf(results.player)}
          actions={
            <>
              <OpeningsButton player={results.player.id} kind={kind} variant={variant} />
              {hasRole(viewer, 'arbiter') && (
                <>
                  {ratingsQuery.data && <StartButton player={results.player.id} ratings={ratings} chosen={chosen} />}
                  {results.player.name && <FederationButton id={results.player.id} />}
                </>
              )}
            </>
          }
        >
          {ratingsQuery.data?.updating && <UpdatingNotice />}
          <Loaded query={ratingsQuery}>
            {({ items }) =>
              items.length > 0 ? (
                <RatingTiles ratings={items} chosen={chosen} onChoose={show} />
              ) : (
                <Notice>{t('unrated')}</Notice>
              )
            }
          </Loaded>
          {(results.kinds.length > 1 || (kind && !results.kinds.includes(kind))) && (
            <Segmented
              label={t('resultsIn')}
              value={kind ?? ''}
              options={[
                { value: '', label: t('allGames') },
                ...[...new Set([...results.kinds, ...(kind ? [kind] : [])])].map((value) => ({
                  value,
                  label: game.name(value),
                })),
              ]}
              onChange={(value) => show({ kind: value || undefined })}
            />
          )}
          <Columns>
            <Stack gap="l">
              {chosen && <RatingCards key={poolName(chosen)} player={results.player.id} rating={chosen} />}
              <ProgressCards player={results.player.id} kind={kind} />
              <OpponentsCard
                results={results}
                urlAgainst={urlAgainst}
                onCompare={(other) => router.push(urlAgainst(other))}
              />
            </Stack>
            <Stack gap="l">
              {results.form.length > 0 && <ResultsCard results={results} />}
              <TitlesCard results={results} />
              <SeasonPlacesCard member={results.player.id} />
              <FiguresCards figures={results.figures} />
              <PlayerRollsCard player={results.player.id} />
            </Stack>
          </Columns>
          <MatchesCard filter={{ player: results.player.id, kind }} />
        </Page>
      )}
    </Loaded>
  );
}

export function PlayerScreen(): ReactNode {
  const search = useSearchParams();
  const kind = findGameUi(search.get('kind') ?? '')?.kind;
  const against = search.get('against');
  return (
    <WithId>
      {(id) =>
        id.startsWith('guest-') ? (
          <GuestProfile id={id} />
        ) : against ? (
          <HeadToHead id={id} opponent={against} kind={kind} />
        ) : (
          <Profile
            id={id}
            kind={kind}
            variant={search.get('variant') ?? undefined}
            speed={search.get('speed') ?? undefined}
          />
        )
      }
    </WithId>
  );
}
