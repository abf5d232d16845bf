import { refuser, type Refuse } from '@scorebook/games-core';

type Code =
  | 'ruling-overtaken'
  | 'ruling-on-cancelled-match'
  | 'ruling-on-replayed-match'
  | 'ruling-before-play'
  | 'ruling-changes-nothing'
  | 'no-result-to-uphold'
  | 'no-ruling-to-undo';

export const refuseRuling: Refuse<Code> = refuser<Code>(
  {
    'ruling-overtaken': [
      'conflict',
      'The result has changed since you looked. Read the latest events, then rule again.',
    ],
    'ruling-on-cancelled-match': ['conflict', 'This match was called off or replaced, so there is nothing to rule on.'],
    'ruling-on-replayed-match': [
      'conflict',
      'The tournament has replaced this match by a new one. Rule on that one, or undo the draw in the console.',
    ],
    'ruling-before-play': ['conflict', 'Nothing has been played in this match, so it can only be annulled.'],
    'ruling-changes-nothing': ['conflict', 'That is the result already. To put on record that it stands, uphold it.'],
    'no-result-to-uphold': ['conflict', 'This match has no result to uphold.'],
    'no-ruling-to-undo': ['conflict', 'No ruling has changed the result of this match.'],
  },
  {
    'ruling-overtaken': 'Az eredmény közben megváltozott. Nézd meg a legújabb eseményeket, és utána dönts újra.',
    'ruling-on-cancelled-match': 'Ez a mérkőzés elmaradt, vagy másik lépett a helyébe, így nincs miről dönteni.',
    'ruling-on-replayed-match':
      'A versenyen új mérkőzés lépett ennek a helyébe. Dönts arról, vagy vond vissza a döntetlent a bírói pulton.',
    'ruling-before-play': 'Ezen a mérkőzésen még nem játszottak, ezért csak érvényteleníteni lehet.',
    'ruling-changes-nothing': 'Most is ez az eredmény. Ha rögzíteni szeretnéd, hogy érvényben marad, hagyd helyben.',
    'no-result-to-uphold': 'Ennek a mérkőzésnek nincs helybenhagyható eredménye.',
    'no-ruling-to-undo': 'Ennek a mérkőzésnek az eredményét nem változtatta meg bírói döntés.',
  },
);
