import { refuser } from '@scorebook/games-core';

export const refuseResult = refuser(
  {
    'not-your-result': ['forbidden', 'You can report only a game that you played. An arbiter can record any.'],
    'winner-not-a-player': ['rule', 'The winner must be one of the two players.'],
    'other-players': [
      'rule',
      'A correction keeps the two players. For others, annul this result and record a new one.',
    ],
    'not-a-recorded-result': [
      'conflict',
      'Only a result outside any tournament that was not played online, and that counts, can be corrected here.',
    ],
    'report-settled': ['conflict', 'This report is no longer waiting for an answer.'],
    'report-not-yours-to-answer': [
      'forbidden',
      'The opponent confirms or disputes a report, its author withdraws it, and an arbiter who did not play confirms or rejects it.',
    ],
    'too-many-reports-to-member': [
      'throttled',
      '{most} of your results against this member are unconfirmed. Wait for an answer, or withdraw one.',
    ],
    'too-many-reports': ['throttled', '{most} of your results are unconfirmed. Wait for an answer, or withdraw one.'],
    'reports-too-often': ['throttled', 'You have reported many results in a short time. Try again in ten minutes.'],
  },
  {
    'not-your-result': 'Csak a saját játszmád eredményét jelentheted be. A versenybíró bármelyiket rögzítheti.',
    'winner-not-a-player': 'A győztes csak a két játékos egyike lehet.',
    'other-players': 'A javítás a két játékost nem cseréli le. Érvénytelenítsd ezt az eredményt, és rögzíts újat.',
    'not-a-recorded-result': 'Itt csak versenyen kívüli, nem online játszott, érvényes eredmény javítható.',
    'report-settled': 'Ez a bejelentés már nem vár válaszra.',
    'report-not-yours-to-answer':
      'A bejelentést az ellenfél megerősítheti vagy vitathatja, a bejelentő visszavonhatja, a nem érintett versenybíró pedig megerősítheti vagy elutasíthatja.',
    'too-many-reports-to-member':
      'Ez ellen a tag ellen már {most} eredményed vár megerősítésre. Várd meg a válaszát, vagy vonj vissza egyet.',
    'too-many-reports': 'Már {most} eredményed vár megerősítésre. Várj, vagy vonj vissza egyet.',
    'reports-too-often': 'Rövid idő alatt sok eredményt jelentettél be. Próbáld újra tíz perc múlva.',
  },
);
