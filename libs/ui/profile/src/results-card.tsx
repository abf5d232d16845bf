import type { PlayerResults } from '@scorebook/contracts';
import { Card, Link, Stack } from '@scorebook/ui-kit';
import { replayUrl } from '@scorebook/ui-page';
import { useFormats, useGameText, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from './messages';
import { resultOf, TallyBar } from './tally-bar';
import styles from './player.module.css';

function Form({ form }: Pick<PlayerResults, 'form'>): ReactNode {
  const t = useText('player');
  const nameOf = useNames();
  const { day } = useFormats();
  return (
    <Stack gap="s">
      <h3>{t('form.title')}</h3>
      <ol className={styles.form}>
        {form.map(({ match, opponent, playedOn, score }) => {
          const result = resultOf(score);
          const told = t(`form.told.${result}`, { name: nameOf(opponent), day: day(playedOn) });
          return (
            <li key={match}>
              <Link
                className={styles.result}
                data-result={result}
                href={replayUrl(match)}
                title={told}
                aria-label={`${t(`form.letter.${result}`)}: ${told}`}
              >
                {t(`form.letter.${result}`)}
              </Link>
            </li>
          );
        })}
      </ol>
    </Stack>
  );
}

export function ResultsCard({ results }: { results: PlayerResults }): ReactNode {
  const t = useText('player');
  const game = useGameText();
  const { total, form, bySeat, byLength } = results;
  const mixed = new Set(byLength.map(({ kind }) => kind)).size > 1;
  const inGame = (kind: string, label: string): string =>
    mixed ? t('inGame', { game: game.name(kind), label }) : label;
  // Where every match is a single game there is nothing to compare.
  const lengths = byLength.filter(({ kind }) => byLength.some((each) => each.kind === kind && each.length !== 1));
  return (
    <Card title={t('results')}>
      <TallyBar label={<b>{t('matches', { count: total.won + total.drawn + total.lost })}</b>} tally={total} />
      <Form form={form} />
      {bySeat.length > 0 && <h3>{t('byColour')}</h3>}
      {bySeat.map(({ kind, seat, ...tally }) => (
        <TallyBar
          key={kind + seat}
          label={inGame(kind, t(seat === 0 ? 'seat.first' : 'seat.second', { kind }))}
          tally={tally}
        />
      ))}
      {lengths.length > 0 && <h3>{t('byLength')}</h3>}
      {lengths.map(({ kind, length, ...tally }) => (
        <TallyBar key={kind + length} label={inGame(kind, game.length(kind, length))} tally={tally} />
      ))}
    </Card>
  );
}
