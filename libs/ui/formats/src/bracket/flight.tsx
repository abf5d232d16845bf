import type { Tournament } from '@scorebook/contracts';
import { FixtureCard, useFixtureText, type Entrants } from '@scorebook/ui-fixtures';
import { Segmented } from '@scorebook/ui-kit';
import { useGameText } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import type { Tree } from './flights';
import styles from './bracket.module.css';

/** Up to this many rounds, the whole tree fits a laptop. */
const SMALL_BRACKET_ROUNDS = 3;

/** A large tree opens at the round being played, since its later rounds are otherwise screens apart. */
function openingRound(rounds: Tree['rounds']): number {
  const due = rounds.findIndex((slots) => slots.some(({ fixture }) => fixture.status !== 'done' && !fixture.adjourned));
  const latest = rounds.length - SMALL_BRACKET_ROUNDS;
  return 1 + Math.max(0, due === -1 ? latest : Math.min(due, latest));
}

interface FlightProps {
  tournament: Tournament;
  tree: Tree;
  entrants: Entrants;
  onRule: (fixtureId: string) => void;
}

export function Flight({ tournament, tree, entrants, onRule }: FlightProps): ReactNode {
  const t = useText('bracket');
  const game = useGameText();
  const text = useFixtureText(tournament);
  const { section, group, rounds } = tree;
  const [chosen, setFrom] = useState(() => openingRound(rounds));
  const from = Math.min(chosen, rounds.length);
  const heading = (column: number): string =>
    text.heading({ section, group, round: rounds[column - 1]?.[0]?.fixture.round ?? column });

  return (
    <>
      {rounds.length > 1 && (
        <div className={styles.chooser} data-small={rounds.length <= SMALL_BRACKET_ROUNDS || undefined}>
          <Segmented
            label={t('fromRound')}
            value={String(from)}
            options={rounds.map((_, index) => ({ value: String(index + 1), label: heading(index + 1) }))}
            onChange={(round) => setFrom(Number(round))}
          />
        </div>
      )}
      <div key={from} className={styles.bracket} role="group" aria-label={text.section(section, group)} tabIndex={0}>
        {rounds.slice(from - 1).map((slots, index) => (
          <section key={index} className={styles.round} aria-label={heading(from + index)}>
            <header>
              <h2>{heading(from + index)}</h2>
              <span>{game.length(tournament.kind, slots[0]?.fixture.length ?? 0)}</span>
            </header>
            <ol>
              {slots.map(({ fixture, join, fed }) => (
                <li key={fixture.id} data-join={join} data-fed={(fed && index > 0) || undefined}>
                  <FixtureCard
                    tournament={tournament}
                    fixture={fixture}
                    entrants={entrants}
                    onRule={() => onRule(fixture.id)}
                  />
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
    </>
  );
}
