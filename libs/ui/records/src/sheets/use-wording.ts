import type { StatedResult } from '@scorebook/contracts';
import type { BySeat } from '@scorebook/games-core';
import { useTranslations } from 'next-intl';
import { useText } from '../messages';

/** An entry that is a word, such as a cube action, is shown in the viewer's language. */
export function useEntryText(kind: string): (text: string) => string {
  const t = useTranslations(kind);
  return (text) => (/^[a-z]+$/.test(text) && t.has(`entries.${text}`) ? t(`entries.${text}`) : text);
}

export function useResultText(names: BySeat<string>): (result: StatedResult, withPoints: boolean) => string {
  const t = useText('sheets');
  return ({ winner, points = 0 }, withPoints) =>
    winner === null
      ? t('result.draw')
      : t(withPoints ? 'result.winsPoints' : 'result.wins', { name: names[winner], points });
}
