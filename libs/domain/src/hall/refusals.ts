import { refuser } from '@scorebook/games-core';

export const HALL_REFUSALS = {
  'round-not-published': ['conflict', 'Round {round} is not published yet. Publish it, and then announce its start.'],
  'end-before-start': ['rule', 'A round has to end after it starts. Give a start, and a later end.'],
  'not-a-hall-address': ['rule', 'The club cannot be reached at that address. Choose one from the list.'],
  'played-in-future': ['rule', 'The day {day} is still to come. Give the day on which the game was played.'],
} as const;

export const refuseInHall = refuser(HALL_REFUSALS, {
  'round-not-published': 'A(z) {round}. forduló még nincs kihirdetve. Előbb hirdesd ki, aztán add meg a kezdését.',
  'end-before-start': 'A forduló csak a kezdése után érhet véget. Add meg a kezdést, és egy későbbi befejezést.',
  'not-a-hall-address': 'Ezen a címen a klub nem érhető el. Válassz a listából.',
  'played-in-future': 'Ez a nap ({day}) még nem jött el. Azt a napot add meg, amikor a partit játszották.',
});
