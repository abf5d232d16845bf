import type { Tournament } from '@scorebook/contracts';
import { useHallAddress, useNow, useServerTime, type ServerTime } from '@scorebook/ui-api';
import { useView } from '@scorebook/ui-fixtures';
import { findFormatUi, type Listing } from '@scorebook/ui-formats';
import { useSize } from '@scorebook/ui-kit';
import { useFormats } from '@scorebook/ui-text';
import { WifiOff } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { Controls } from './controls';
import { useText } from './messages';
import { phaseOf, programmeOf, VIEWS, type Phase, type View } from './programme';
import type { Slide } from './slide';
import { useBoardSlides } from './use-board-slides';
import { usePaging } from './use-paging';
import { usePoolSlides } from './use-pool-slides';
import { useRoundSlides } from './use-round-slides';
import { useTableSlides } from './use-table-slides';
import { useTeamSlides } from './use-team-slides';
import { JoiningCode, WallHeader } from './wall-header';
import styles from './wall.module.css';

const USUAL_SECONDS = 10;
const MOST_SECONDS = 3600;

interface WallProps {
  tournament: Tournament;
  failing: boolean;
  /** Of an event, whose wall goes on to another section after the last page. */
  sections?: ReactNode;
  onLeave?: (by: number) => void;
}

export function Wall(props: WallProps): ReactNode {
  const Source = findFormatUi(props.tournament.format)?.standings?.Listing;
  if (!Source) return <Display {...props} />;
  return (
    <Suspense>
      <Source tournament={props.tournament}>{(listing) => <Display {...props} listing={listing} />}</Source>
    </Suspense>
  );
}

function Display({ tournament, failing, listing, sections, onLeave }: WallProps & { listing?: Listing }): ReactNode {
  const time = useServerTime();
  const now = useNow(time.offset);
  const address = useHallAddress();
  const phase = phaseOf(tournament, now);
  const stale = time.stale || failing;
  return (
    <main className={styles.wall} data-stale={stale || undefined}>
      <WallHeader
        {...{ tournament, phase, now }}
        endsAt={listing?.endsAt}
        address={phase === 'waiting' ? null : address}
      />
      {sections}
      {stale && <Stale time={time} />}
      <Stage {...{ tournament, phase, address, listing, onLeave }} />
    </main>
  );
}

function Stale({ time }: { time: ServerTime }): ReactNode {
  const t = useText('wall');
  return (
    <p className={styles.stale} role="alert">
      <WifiOff />
      {t('stale', { time: useFormats().time(time.currentAt) })}
    </p>
  );
}

interface StageProps extends Pick<WallProps, 'onLeave'> {
  tournament: Tournament;
  phase: Phase;
  address: string | null;
  /** The format's own standings. */
  listing: Listing | undefined;
}

function Stage({ tournament, phase, address, listing, onLeave }: StageProps): ReactNode {
  const t = useText('wall');
  const view = useView();
  const [size, sizeRef] = useSize();
  const fixed = phase === 'waiting' ? [] : VIEWS.filter((each) => each === view.text('show'));
  const programme = programmeOf(tournament, phase);
  const tables = useTableSlides(tournament, [...fixed, ...programme], listing);
  const pools = usePoolSlides(tournament, fixed.includes('pools'));
  const boards = useTeamSlides(tournament);
  const makers = { ...useRoundSlides(tournament), ...tables, ...useBoardSlides(tournament), boards, pools };
  const slidesOf = (views: readonly View[]): Slide[] => (size ? views.flatMap((each) => makers[each](size)) : []);
  // A wall that is fixed to one view falls back to the round's programme while that view is empty.
  const chosen = slidesOf(fixed);
  const slides = chosen.length > 0 ? chosen : slidesOf(programme);
  const seconds = Math.min(view.count('seconds') || USUAL_SECONDS, MOST_SECONDS);
  const paging = usePaging(`${tournament.id}:${phase}:${tournament.published}`, slides.length, seconds, onLeave);
  const slide = slides[paging.index];

  return (
    <>
      <div className={styles.title}>
        {slide && <h2>{slide.title}</h2>}
        <p>{slide?.note}</p>
        {slides.length > 1 && (
          <p>{t(paging.paused ? 'pagePaused' : 'page', { page: paging.index + 1, pages: slides.length })}</p>
        )}
      </div>
      <div ref={sizeRef} className={styles.stage}>
        {slide?.content}
        {phase === 'waiting' && (
          <div className={styles.welcome}>
            <h2>{t('waiting')}</h2>
            {address && <JoiningCode address={address} />}
            {address && <p>{t('join', { address })}</p>}
          </div>
        )}
      </div>
      <footer className={styles.footer}>
        <p>{slide?.legend}</p>
        <p>{phase !== 'waiting' && address}</p>
        <Controls paging={paging} />
      </footer>
    </>
  );
}
