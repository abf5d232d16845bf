import type { Fixture, Tournament } from '@scorebook/contracts';
import type { BySeat } from '@scorebook/games-core';
import { Dialog, Muted, Notice, Segmented, Stack } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { useSession } from '../../api/session';
import { fixturePath } from '../../api/tournaments';
import { Details } from '../../parts/page';
import { useGameText } from '../../text/use-game-text';
import { useRoundNames } from '../../text/use-round-names';
import { useText } from '../../text/use-text';
import type { Entrants } from '../bracket/entrants';
import { AttachForm } from './attach-form';
import { ResultForm } from './result-form';

const WAYS = ['table', 'file'] as const;

interface ResultDialogProps {
  tournament: Tournament;
  fixture: Fixture;
  entrants: Entrants;
  onClose: () => void;
}

export function ResultDialog({ tournament, fixture, entrants, onClose }: ResultDialogProps): ReactNode {
  const t = useText('result');
  const match = useText('match');
  const game = useGameText();
  const roundName = useRoundNames(tournament.rounds);
  const { viewer } = useSession();
  const [way, setWay] = useState<(typeof WAYS)[number]>('table');
  const [first, second] = fixture.players;
  if (first === null || second === null) return null;

  const players: BySeat<string> = [first, second];
  const own = viewer !== null && players.includes(viewer.id);
  const props = { path: fixturePath(tournament.id, fixture.id), tournament, fixture, players, entrants, onClose };
  return (
    <Dialog
      open
      title={match('title', { first: entrants.name(first), second: entrants.name(second) })}
      onClose={onClose}
    >
      <Stack>
        <Muted>
          <Details items={[roundName(fixture.round), game.length(tournament.kind, fixture.length)]} />
        </Muted>
        <Segmented
          label={t('way')}
          value={way}
          options={WAYS.map((value) => ({ value, label: t(`ways.${value}`) }))}
          onChange={setWay}
        />
        {fixture.live && <Notice tone="warning">{t('live')}</Notice>}
        {own && <Notice tone="warning">{t(fixture.live || fixture.source === 'online' ? 'ownOnline' : 'own')}</Notice>}
        {way === 'table' ? <ResultForm {...props} /> : <AttachForm {...props} />}
      </Stack>
    </Dialog>
  );
}
