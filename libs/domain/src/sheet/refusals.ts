import { refuser } from '@scorebook/games-core';

const SHEET_REFUSALS = {
  'sheet-needs-fixture': [
    'conflict',
    'A score sheet belongs to a game of a tournament or to a recorded result, and this match is neither.',
  ],
  'sheet-for-recorded-match': ['conflict', 'This match already has its moves, from online play or from a file.'],
  'sheet-for-unplayed-match': ['conflict', 'This match is on record as not played. Correct its result first.'],
  'sheet-empty': ['rule', 'The sheet has no moves. Type at least one.'],
  'sheet-too-long': ['too-large', 'A sheet holds at most {most} entries.'],
  'sheet-game-unfinished': ['rule', 'Game {game} has no result, yet another follows it. Say how it ended.'],
  'sheet-game-after-end': ['rule', 'The match is decided before game {game}. Check the earlier games, or delete it.'],
  'sheet-without-result': ['rule', 'The match has no result yet, and the sheet gives none. Say how it ended.'],
  'sheet-reason-needed': ['rule', 'This match already has a saved sheet. Give a reason for the correction.'],
  'sheet-not-saved': ['conflict', 'This match has no saved score sheet.'],
  'sheet-draft-changed': ['conflict', 'This sheet has been changed on another device. Choose which version to keep.'],
  'unknown-notation': ['malformed', 'This game has no notation "{notation}". Choose one of: {notations}.'],
  'flagged-entry': ['rule', 'Move {number}, “{text}”: {cause}'],
} as const;

const HUNGARIAN = {
  'sheet-needs-fixture':
    'Játszmalap csak versenyjátszmához vagy rögzített eredményhez tartozhat, ez a mérkőzés pedig egyik sem.',
  'sheet-for-recorded-match': 'Ennek a mérkőzésnek már megvannak a lépései, online játékból vagy fájlból.',
  'sheet-for-unplayed-match': 'A nyilvántartás szerint ezt a mérkőzést nem játszották le. Előbb javítsd az eredményét.',
  'sheet-empty': 'A játszmalapon nincs lépés. Írj be legalább egyet.',
  'sheet-too-long': 'Egy játszmalapon legfeljebb {most} bejegyzés lehet.',
  'sheet-game-unfinished': '{game}. játszma: nincs eredménye, mégis újabb követi. Add meg, hogyan ért véget.',
  'sheet-game-after-end': '{game}. játszma: a mérkőzés már előtte eldőlt. Nézd át a korábbiakat, vagy töröld ezt.',
  'sheet-without-result':
    'A mérkőzésnek még nincs eredménye, és a játszmalapból sem derül ki. Add meg, hogyan ért véget.',
  'sheet-reason-needed': 'Ehhez a mérkőzéshez már van mentett játszmalap. Indokold meg a javítást.',
  'sheet-not-saved': 'Ehhez a mérkőzéshez nincs mentett játszmalap.',
  'sheet-draft-changed': 'Ezt a játszmalapot közben másik eszközön módosították. Válaszd ki, melyik változat maradjon.',
  'unknown-notation': 'Ebben a játékban nincs ilyen jelölés: „{notation}”. Ezek közül válassz: {notations}.',
  'flagged-entry': '{number}. lépés, „{text}”: {cause}',
} as const;

export const refuseSheet = refuser(SHEET_REFUSALS, HUNGARIAN);
