import { MOST_LISTED_GAMES } from '@scorebook/domain';
import { LIMITS } from '@scorebook/games-core';
import type { Problem } from '../source/source';

const NOTES = {
  'replaces-earlier-import': () => [
    'An earlier file of this event had been imported. This one brings that tournament up to date.',
    'Ennek a versenynek egy korábbi fájlját már importálták. Ez a fájl frissíti azt a versenyt.',
  ],
  'drops-earlier-games': (count: number) => [
    `Games of the earlier file that this one does not have are taken out: ${count}.`,
    `A korábbi fájlnak az ebből hiányzó játszmái kikerülnek: ${count}.`,
  ],
  'games-beside-event': (count: number) => [
    `The club has this event already, and its table stays as it is. Games that it lacks come in as single results: ${count}.`,
    `Ez a verseny már megvan, és a tabellája nem változik. A belőle hiányzó játszmák önálló eredményként kerülnek be: ${count}.`,
  ],
  'event-too-large': () => [
    `A tournament has at most ${LIMITS.tournamentPlayers} players and ${MOST_LISTED_GAMES} listed games, so these rows come in as single results, without a table.`,
    `Egy versenyben legfeljebb ${LIMITS.tournamentPlayers} játékos és ${MOST_LISTED_GAMES} listázott játszma lehet, ezért ezek a sorok önálló eredményként, tabella nélkül kerülnek be.`,
  ],
  'rounds-undated': (count: number) => [
    `The file does not show in which year its games were played, so they are not rated until they get a date: ${count}. Import it again with the rounds’ dates, or with the event’s if it was within one year.`,
    `A fájlból nem derül ki, melyik évben játszották a játszmáit, ezért dátum nélkül nem számítanak az értékszámba: ${count}. Importáld újra a fordulók dátumával, vagy a verseny dátumával, ha az egy éven belül zajlott.`,
  ],
  'same-player-twice': () => [
    'Two players of this file are taken for the same person. Choose in the preview who each of them is.',
    'A fájl két játékosa ugyanannak a személynek számít. Az előnézetben add meg, melyikük kicsoda.',
  ],
} satisfies Record<string, (count: number) => [string, string]>;

export function eventNote(code: keyof typeof NOTES, line: number, count = 0): Problem {
  const [message, hungarian] = NOTES[code](count);
  return { severity: code === 'same-player-twice' ? 'error' : 'warning', code, line, message, hungarian };
}
