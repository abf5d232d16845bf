import type { MatchSummary } from '@scorebook/contracts';
import { Badge, Item, ItemList, VisuallyHidden } from '@scorebook/ui-kit';
import { Details, matchUrl, replayUrl } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './match-list.module.css';

type Listed = Omit<MatchSummary, 'toAct' | 'updatedAt'>;

export function MatchList({ matches }: { matches: readonly Listed[] }): ReactNode {
  return (
    <ItemList>
      {matches.map((match) => (
        <MatchItem key={match.id} match={match} />
      ))}
    </ItemList>
  );
}

function MatchItem({ match }: { match: Listed }): ReactNode {
  const t = useText('matches');
  const text = useMatchText(match);
  const { id, phase, result } = match;
  // A single game in play has no score to speak of.
  const scored = phase === 'over' || (phase === 'play' && match.length !== 1);

  return (
    <Item
      href={phase === 'over' && match.games > 0 ? replayUrl(id) : matchUrl(id)}
      title={([0, 1] as const).map((seat) => {
        const won = result?.winner === match.players[seat];
        return (
          <div key={seat} className={styles.side} data-lost={(result?.winner && !won) || undefined}>
            <span>{text.names[seat]}</span>
            {won && (
              <>
                <Check />
                <VisuallyHidden>{t('winner')}</VisuallyHidden>
              </>
            )}
            <b>{scored && text.score?.[seat]}</b>
          </div>
        );
      })}
      details={
        <>
          {phase !== 'over' && (
            <span className={styles.phase}>
              <Badge tone={phase === 'play' ? 'live' : 'neutral'}>{t(`phase.${phase}`)}</Badge>
            </span>
          )}
          <Details
            items={[
              result?.winner === null && (text.drawn ? t('drawn') : text.outcome),
              text.occasion,
              ...text.terms,
              result && text.day,
            ]}
          />
        </>
      }
    />
  );
}
