import type { Fixture, Tournament } from '@scorebook/contracts';
import { Segmented, Stack } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { useGameText } from '../../text/use-game-text';
import { useRoundNames } from '../../text/use-round-names';
import { useText } from '../../text/use-text';
import { ResultDialog } from '../result/result-dialog';
import styles from './bracket.module.css';
import { useEntrants } from './entrants';
import { FixtureCard } from './fixture-card';

/** Up to this many rounds, the whole tree fits a laptop. */
const SMALL_BRACKET_ROUNDS = 3;

/** A large tree opens at the round being played, since its later rounds are otherwise screens apart. */
function openingRound({ rounds, fixtures }: Tournament): number {
  const current = fixtures.find(({ status }) => status === 'open')?.round ?? rounds;
  return Math.max(1, Math.min(current, rounds - SMALL_BRACKET_ROUNDS + 1));
}

export function Bracket({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  const game = useGameText();
  const roundName = useRoundNames(tournament.rounds);
  const entrants = useEntrants(tournament);
  const [from, setFrom] = useState(() => openingRound(tournament));
  const [ruledId, setRuledId] = useState<string>();
  const rounds = Array.from({ length: tournament.rounds }, (_, index) => index + 1);
  const ruled = tournament.fixtures.find(({ id }) => id === ruledId);
  const fixturesOf = (round: number): Fixture[] =>
    tournament.fixtures.filter((fixture) => fixture.round === round).sort((a, b) => a.board - b.board);

  return (
    <Stack>
      {rounds.length > 1 && (
        <div className={styles.chooser} data-small={rounds.length <= SMALL_BRACKET_ROUNDS || undefined}>
          <Segmented
            label={t('fromRound')}
            value={String(from)}
            options={rounds.map((round) => ({ value: String(round), label: roundName(round) }))}
            onChange={(round) => setFrom(Number(round))}
          />
        </div>
      )}
      <div key={from} className={styles.bracket} role="group" aria-label={t('bracket')} tabIndex={0}>
        {rounds.slice(from - 1).map((round) => (
          <section key={round} className={styles.round} aria-label={roundName(round)}>
            <header>
              <h2>{roundName(round)}</h2>
              <span>{game.length(tournament.kind, tournament.lengths[round - 1] ?? 0)}</span>
            </header>
            <ol>
              {fixturesOf(round).map((fixture) => (
                <li key={fixture.id}>
                  <FixtureCard
                    kind={tournament.kind}
                    fixture={fixture}
                    entrants={entrants}
                    onRule={() => setRuledId(fixture.id)}
                  />
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
      {ruled && (
        <ResultDialog
          key={ruled.matchId}
          tournament={tournament}
          fixture={ruled}
          entrants={entrants}
          onClose={() => setRuledId(undefined)}
        />
      )}
    </Stack>
  );
}
