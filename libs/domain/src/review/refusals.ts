import { refuser, type Refuse } from '@scorebook/games-core';

type Code =
  | 'review-in-play'
  | 'nothing-to-review'
  | 'no-engine'
  | 'review-queue-full'
  | 'too-many-reviews'
  | 'review-during-timed-game'
  | 'review-of-live-position';

export const refuseReview: Refuse<Code> = refuser<Code>(
  {
    'review-in-play': ['conflict', 'A match can be reviewed only when it is over.'],
    'review-during-timed-game': ['conflict', 'There is no engine help while your timed game runs. Finish it first.'],
    'review-of-live-position': [
      'conflict',
      'This match has a position from one that you are still playing. Finish that one first.',
    ],
    'nothing-to-review': ['rule', 'This match has no moves to review.'],
    'no-engine': ['rule', 'The club has no engine for this game.'],
    'review-queue-full': ['throttled', '{most} reviews are waiting already. Ask again when some have finished.'],
    'too-many-reviews': ['throttled', '{most} of your reviews are waiting already. Ask again when one has finished.'],
  },
  {
    'review-in-play': 'Csak befejezett mérkőzést lehet elemezni.',
    'review-during-timed-game': 'Amíg órával játszol, nincs gépi segítség. Előbb fejezd be a játszmát.',
    'review-of-live-position':
      'Ebben a mérkőzésben szerepel egy állás egy olyanból, amelyet még játszol. Előbb fejezd be azt.',
    'nothing-to-review': 'Ebben a mérkőzésben nincs elemezhető lépés.',
    'no-engine': 'A klubnak nincs elemzőprogramja ehhez a játékhoz.',
    'review-queue-full': 'Már {most} elemzés várakozik. Kérd újra, ha néhány elkészült.',
    'too-many-reviews': 'Már {most} elemzésed várakozik. Kérd újra, ha valamelyik elkészült.',
  },
);
