import type { ImportedMatch } from '@scorebook/contracts';
import { useFormats, useGameText, useNames } from '@scorebook/ui-text';
import { useText } from '../messages';

/** What the file, or the club, says of a match. */
type Account = Pick<ImportedMatch, 'result' | 'playedOn' | 'event' | 'round'> & {
  readonly score: ImportedMatch['score'] | null;
};

export interface LineText {
  readonly title: string;
  outcome(account: Account): string;
  occasion(account: Account): (string | null)[];
}

export function useLineText({ kind, people }: ImportedMatch): LineText {
  const t = useText('imports');
  const match = useText('matchSummary');
  const game = useGameText();
  const formats = useFormats();
  const nameOf = useNames();

  function outcome({ result, score }: Account): string {
    if (!result) return t('outcome.none');
    const winner = result.winner === null ? undefined : people?.[result.winner];
    if (result.forfeit) return winner ? t('outcome.forfeit', { name: nameOf(winner) }) : t('outcome.bothForfeit');
    const words = winner ? t('outcome.won', { name: nameOf(winner) }) : t('outcome.noWinner');
    // A row of a table may name the winner and give no score.
    if (!score || score[0] + score[1] === 0) return words;
    const drawn = !winner && score[0] === score[1];
    return t('outcome.scored', {
      outcome: drawn ? t('outcome.draw') : words,
      first: game.score(kind, score[0]),
      second: game.score(kind, score[1]),
    });
  }

  return {
    title: people ? match('title', { first: nameOf(people[0]), second: nameOf(people[1]) }) : t('unreadMatch'),
    outcome,
    occasion: ({ playedOn, event, round }) => [formats.day(playedOn), event, round && t('round', { round })],
  };
}
