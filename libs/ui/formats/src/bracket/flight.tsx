import type { Section, Tournament } from '@scorebook/contracts';
import { FixtureCard, useFixtureText, type Entrants } from '@scorebook/ui-fixtures';
import { Segmented } from '@scorebook/ui-kit';
import { useGameText } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { flightOf, type Slot } from './flights';
import styles from './bracket.module.css';

/** Up to this many rounds, the whole tree fits a laptop. */
const SMALL_BRACKET_ROUNDS = 3;

/** A large tree opens at the round being played, since its later rounds are otherwise screens apart. */
function openingRound(rounds: readonly Slot[][]): number {
  const due = rounds.findIndex((slots) => slots.some(({ fixture }) => fixture.status !== 'done' && !fixture.adjourned));
  const latest = rounds.length - SMALL_BRACKET_ROUNDS;
  return 1 + Math.max(0, due === -1 ? latest : Math.min(due, latest));
}

interface FlightProps {
  tournament: Tournament;
  section: Section;
  entrants: Entrants;
  onRule: (fixtureId: string) => void;
}

export function Flight({ tournament, section, entrants, onRule }: FlightProps): ReactNode {
  const t = useText('bracket');
  const game = useGameText();
  const text = useFixtureText(tournament);
  const rounds = flightOf(tournament.fixtures, section);
  const [chosen, setFrom] = useState(() => openingRound(rounds));
  const from = Math.min(chosen, rounds.length);
  const heading = (round: number): string => text.heading({ section, round });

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
      <div key={from} className={styles.bracket} role="group" aria-label={text.section(section)} tabIndex={0}>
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
