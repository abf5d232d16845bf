import type { Tournament } from '@scorebook/contracts';
import { useEntrants, useFixtureText } from '@scorebook/ui-fixtures';
import { Details } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from './messages';
import { countedOutcome, useOutcomeText } from './outcome';
import styles from './result-form.module.css';

/** Some of a tournament's matches, each with its round, its players and its result. */
export function MatchNames({ tournament, ids }: { tournament: Tournament; ids: readonly string[] }): ReactNode {
  const match = useText('matchSummary');
  const entrants = useEntrants(tournament);
  const text = useFixtureText(tournament);
  const outcomeText = useOutcomeText(tournament);
  return (
    <ul className={styles.matches}>
      {tournament.fixtures.map((fixture) => {
        const [first, second] = fixture.players;
        if (!ids.includes(fixture.id) || first === null || second === null) return null;
        return (
          <li key={fixture.id}>
            <strong>{match('title', { first: entrants.name(first), second: entrants.name(second) })}</strong>
            <Details items={[text.round(fixture), outcomeText(countedOutcome(fixture))]} />
          </li>
        );
      })}
    </ul>
  );
}
