import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './numbered.module.css';

const SYMBOLS = {
  1: '!',
  2: '?',
  3: '!!',
  4: '??',
  5: '!?',
  6: '?!',
  7: '□',
  10: '=',
  13: '∞',
  14: '+=',
  15: '=+',
  16: '±',
  17: '∓',
  18: '+−',
  19: '−+',
  22: '⊙',
  32: '⟳',
  36: '↑',
  40: '→',
  44: '=∞',
  132: '⇆',
  138: '⊕',
  140: 'Δ',
  142: '⌓',
  146: 'N',
} as const;
type Known = keyof typeof SYMBOLS;

/** Numbers that PGN gives to the same sign for the other side, or to a shade of it. */
const SAME_AS: Readonly<Record<number, Known>> = {
  8: 7,
  11: 10,
  12: 10,
  20: 18,
  21: 19,
  23: 22,
  33: 32,
  37: 36,
  41: 40,
  45: 44,
  133: 132,
  139: 138,
};
const LAST_MOVE_MARK = 6;

/** A glyph that has no customary sign is left out, since its number would tell a reader nothing. */
export function Glyphs({ glyphs }: { glyphs: readonly number[] }): ReactNode {
  const t = useText('moves');
  const known = new Set(
    glyphs.map((glyph) => SAME_AS[glyph] ?? glyph).filter((glyph): glyph is Known => glyph in SYMBOLS),
  );
  return [...known]
    .sort((a, b) => a - b)
    .map((glyph) => (
      <span
        key={glyph}
        className={styles.glyph}
        data-apart={glyph > LAST_MOVE_MARK || undefined}
        role="img"
        title={t(`glyphs.${glyph}`)}
      >
        {SYMBOLS[glyph]}
      </span>
    ));
}
