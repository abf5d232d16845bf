import type { TournamentSummary } from '@scorebook/contracts';
import { useTournaments } from '@scorebook/ui-api';
import { Card, Choice, Muted } from '@scorebook/ui-kit';
import { Details, Loaded } from '@scorebook/ui-page';
import { localDay, useFormats } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from './messages';
import { useSeasonText } from './use-season-text';
import styles from './seasons.module.css';

interface TournamentPickerProps {
  kind: string | undefined;
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
}

export function TournamentPicker({ kind, chosen, onChange }: TournamentPickerProps): ReactNode {
  const t = useText('seasons');
  const tournaments = useText('tournaments');
  const text = useSeasonText();
  const { day } = useFormats();
  const [chosenAtFirst] = useState(chosen);
  const wasChosen = ({ id }: TournamentSummary): number => Number(chosenAtFirst.includes(id));

  function choices(all: readonly TournamentSummary[]): ReactNode {
    // One of another game stays in sight while it is chosen, so that it can be taken out.
    const offered = all
      .filter((each) => (each.kind === (kind ?? each.kind) && !each.boards) || chosen.includes(each.id))
      .sort((a, b) => wasChosen(b) - wasChosen(a));
    if (offered.length === 0) return <Muted>{t('form.noTournaments')}</Muted>;
    return (
      <div className={styles.picker}>
        {offered.map(({ id, name, kind: game, status, createdAt }) => (
          <Choice
            key={id}
            type="checkbox"
            label={name}
            hint={<Details items={[text.game(game), day(localDay(createdAt)), tournaments(`status.${status}`)]} />}
            checked={chosen.includes(id)}
            onChange={({ target }) => onChange(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))}
          />
        ))}
      </div>
    );
  }

  return (
    <Card title={t('tournaments')} action={<Muted>{t('form.chosen', { count: chosen.length })}</Muted>}>
      <Loaded query={useTournaments()}>{choices}</Loaded>
    </Card>
  );
}
