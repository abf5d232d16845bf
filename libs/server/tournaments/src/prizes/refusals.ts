import { refuser, type Refuse } from '@scorebook/games-core';

type Code = 'prize-for-outsider' | 'prizes-changed';

export const refusePrizes: Refuse<Code> = refuser<Code>(
  {
    'prize-for-outsider': ['rule', 'Prize {number} is given to someone who is not in this tournament.'],
    'prizes-changed': [
      'conflict',
      'Another arbiter changed the prizes while you were editing. Cancel to see their list, then make your change again.',
    ],
  },
  {
    'prize-for-outsider': 'A lista {number}. díját olyasvalaki kapná, aki nem indul ezen a versenyen.',
    'prizes-changed':
      'Közben egy másik versenybíró módosította a díjakat. Lépj vissza, nézd meg az ő listáját, és utána módosíts újra.',
  },
);
