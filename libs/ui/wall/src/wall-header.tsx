import type { Tournament } from '@scorebook/contracts';
import { QrCode } from '@scorebook/ui-hall';
import { useFormats } from '@scorebook/ui-text';
import { boardsOf, currentRound, isGame, useEventText } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { useText } from './messages';
import { countdownOf, type Phase } from './programme';
import styles from './wall.module.css';

function digitsOf(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export function JoiningCode({ address }: { address: string }): ReactNode {
  const t = useText('wall');
  return (
    <div className={styles.code}>
      <QrCode text={address} label={t('join', { address })} />
    </div>
  );
}

interface WallHeaderProps {
  tournament: Tournament;
  phase: Phase;
  now: number;
  address: string | null;
  endsAt?: string | null;
}

export function WallHeader({ tournament, phase, now, address, endsAt }: WallHeaderProps): ReactNode {
  const t = useText('wall');
  const paper = useText('paper');
  const list = useText('tournaments');
  const formats = useFormats();
  const text = useEventText(tournament);
  const round = currentRound(tournament);
  const countdown = countdownOf(tournament, now, endsAt);
  const revision = tournament.revisions.find((each) => each.round === round)?.revision ?? 1;
  const open = boardsOf(tournament, round).filter((fixture) => isGame(fixture) && fixture.status === 'open').length;
  const facts = [
    phase !== 'waiting' && round !== 'due' && tournament.congress?.name,
    phase === 'waiting' || round === 'due' ? text.about : text.roundName(round),
    tournament.cancelled && round !== 'due' && list('status.cancelled'),
    revision > 1 && paper('revision', { revision }),
    phase === 'during' && open > 0 && t('open', { count: open }),
  ];
  return (
    <header className={styles.header}>
      <div className={styles.event}>
        <h1>{tournament.name}</h1>
        <p>{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {countdown && (
        <p className={styles.countdown} role="timer" data-over={countdown.seconds === 0 || undefined}>
          <small>{t(countdown.seconds === 0 ? 'countdown.over' : `countdown.${countdown.to}`)}</small>
          <b>{digitsOf(countdown.seconds)}</b>
        </p>
      )}
      <time className={styles.time}>{formats.time(now)}</time>
      {address && <JoiningCode address={address} />}
    </header>
  );
}
