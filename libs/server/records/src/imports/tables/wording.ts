import { brief } from '@scorebook/files';
import { refuser, type Params, type Refusal, type Refused, type Sentence } from '@scorebook/games-core';

/** From `bye-left-out` on, each ends the sentence of `row-left-out`. */
const ENGLISH = {
  'table-empty': ['rule', 'The file has no results. Choose a CSV or xlsx file with one result on each row.'],
  'table-too-large': [
    'too-large',
    'A table of results has at most {rows} rows, {columns} columns and {megabytes} MB, and a workbook at most {cells} cells and {unpackedMegabytes} MB unpacked. Split the file.',
  ],
  'table-is-roster': [
    'rule',
    'This looks like a roster, and has no results. Import it on the Members page, or with POST /api/members/import.',
  ],
  'table-kind-needed': [
    'rule',
    'A table does not say which game its results are of. Choose the game in the preview, or add kind=chess, kind=draughts or kind=backgammon.',
  ],
  'table-no-players': [
    'rule',
    'The two columns of players were not found. Give them the headings "White" and "Black" or "Player 1" and "Player 2", or choose them in the preview.',
  ],
  'table-no-results': [
    'rule',
    'No column of results was found. Give it the heading "Result" or "Winner", or choose it in the preview.',
  ],
  'column-guessed': ['rule', 'Column {column} has no known heading, and was read as the {field} column.'],
  'filled-down': ['rule', 'The empty cells of column {column} ("{heading}") were read as repeating the cell above.'],
  'row-not-a-game': ['rule', 'Row {row} ("{value}") holds no game, and was passed over.'],
  'rows-undated': [
    'rule',
    'Results without a year: {count}, the first on row {row}. They are unrated until they get one.',
  ],
  'date-ambiguous': [
    'rule',
    'Row {row}: the date "{value}" can be read in more than one way, so of such dates only what is certain was kept. Choose the order of dates in the preview, or write the year first.',
  ],
  'length-from-score': [
    'rule',
    'Where the file gives no match length, the winner\'s score was taken for it (rows: {count}, the first is row {row}). Ratings depend on the length. If a winner went past it, add a column "Length".',
  ],
  'length-not-given': [
    'rule',
    'Where the file shows no match length, a match to 1 point was taken (rows: {count}, the first is row {row}). Ratings depend on the length. Choose it in the preview, or add a column "Length".',
  ],
  'variant-not-given': [
    'rule',
    'The table does not say which draughts was played, so English draughts was taken. Each variant has its own ratings. For another one, choose it in the preview, or add it as in variant=international.',
  ],
  'colours-not-given': ['rule', 'The file does not say who moved first, so each winner is listed as the first player.'],
  'row-left-out': ['rule', 'Row {row} was left out: {cause}'],
  'bye-left-out': ['rule', 'it is a bye, which is kept only with its event, round and points.'],
  'row-of-other-game': ['rule', 'its game is "{value}". Import the file again for that game.'],
  'player-missing': ['rule', 'a player is missing. For a bye, write "bye" as the opponent.'],
  'not-a-name': ['rule', '"{value}" does not look like a name.'],
  'row-date-unreadable': [
    'rule',
    '"{value}" is not a date. Write it as 2019-03-24, 2019-03 or 2019, or leave it empty.',
  ],
  'row-date-future': ['rule', 'the date "{value}" is in the future.'],
  'result-missing': ['rule', 'it has no result.'],
  'result-unreadable': [
    'rule',
    '"{value}" is not a result. Write a score such as 1-0, ½-½ or 7-4, +/- for a forfeit, or the winner\'s name.',
  ],
  'result-one-number': [
    'rule',
    '"{value}" alone does not say who won in this table. Write both players\' points, as in 2-0.',
  ],
  'result-impossible': ['rule', '"{value}" is not a possible result. {cause}'],
  'result-contradicts-winner': ['rule', 'the result "{value}" does not agree with the winner "{winner}".'],
  'winner-unknown': ['rule', 'the winner "{value}" is not one of its two players.'],
  'score-became-date': [
    'rule',
    'a spreadsheet has turned its score into the date "{value}", which does not show who won. Format the column as text, and type the score again.',
  ],
  'length-unreadable': ['rule', '"{value}" is not the length of a match. Write a number, such as 7.'],
} as const;

export type TableCode = keyof typeof ENGLISH;

const word = refuser(
  ENGLISH,
  {
    'table-empty':
      'A fájlban nincs egy eredmény sem. Olyan CSV- vagy xlsx-fájlt válassz, amelyben soronként egy eredmény szerepel.',
    'table-too-large':
      'Egy eredménytáblázat legfeljebb {rows} sor, {columns} oszlop és {megabytes} MB lehet, egy munkafüzet pedig legfeljebb {cells} cella és kicsomagolva {unpackedMegabytes} MB. Bontsd részekre a fájlt.',
    'table-is-roster':
      'Ez névsornak tűnik, eredmények nincsenek benne. A Tagok oldalon importálhatod, vagy így: POST /api/members/import.',
    'table-kind-needed':
      'A táblázatból nem derül ki, melyik játék eredményei vannak benne. Válaszd ki a játékot az előnézetben, vagy add meg: kind=chess, kind=draughts vagy kind=backgammon.',
    'table-no-players':
      'Nem található a játékosok két oszlopa. Írd föléjük, hogy „Világos” és „Sötét” vagy „Játékos 1” és „Játékos 2”, vagy válaszd ki őket az előnézetben.',
    'table-no-results':
      'Nem található az eredmények oszlopa. Írd fölé, hogy „Eredmény” vagy „Győztes”, vagy válaszd ki az előnézetben.',
    'column-guessed': '{column} oszlop: nincs ismert fejléce, ezért így lett beolvasva: {field}.',
    'filled-down': '{column} oszlop („{heading}”): az üres cellák a fölöttük álló értéket kapták.',
    'row-not-a-game': '{row}. sor („{value}”): nincs benne játszma, ezért kimaradt.',
    'rows-undated':
      '{count} eredménynek nincs éve (az első: {row}. sor). Amíg nem kapnak, nem számítanak az értékszámba.',
    'date-ambiguous':
      '{row}. sor: „{value}” többféleképpen olvasható, ezért az ilyen dátumokból csak az maradt meg, ami biztos. Válaszd ki a dátumok sorrendjét az előnézetben, vagy kezdd az évvel.',
    'length-from-score':
      'Ahol a fájl nem adja meg a mérkőzés hosszát, ott a győztes pontszáma lett a hossz ({count} sor, az első: {row}. sor). Az értékszám függ a hossztól. Ha egy győztes túllépte, vegyél fel egy „Hossz” oszlopot.',
    'length-not-given':
      'Ahol a fájlból nem derül ki a mérkőzés hossza, ott 1 pontos mérkőzésként számít ({count} sor, az első: {row}. sor). Az értékszám függ a hossztól. Válaszd ki az előnézetben, vagy vegyél fel egy „Hossz” oszlopot.',
    'variant-not-given':
      'A táblázatból nem derül ki, melyik dámaváltozatot játszották, ezért angol dámaként számít. Minden változatnak külön értékszáma van. Ha másik volt, válaszd ki az előnézetben, vagy add meg, például: variant=international.',
    'colours-not-given': 'A fájlból nem derül ki, ki kezdett, ezért mindig a győztes szerepel első játékosként.',
    'row-left-out': '{row}. sor: kimaradt, mert {cause}',
    'bye-left-out': 'erőnyerés, az pedig csak versennyel, fordulóval és pontszámmal együtt őrizhető meg.',
    'row-of-other-game': 'más játékhoz tartozik („{value}”). Importáld a fájlt ahhoz a játékhoz is.',
    'player-missing': 'hiányzik az egyik játékos. Erőnyerésnél ellenfélként írd be: „erőnyerő”.',
    'not-a-name': '„{value}” nem tűnik névnek.',
    'row-date-unreadable': '„{value}” nem dátum. Így írd: 2019. 03. 24., 2019. 03. vagy 2019, vagy hagyd üresen.',
    'row-date-future': 'a dátuma („{value}”) a jövőben van.',
    'result-missing': 'nincs benne eredmény.',
    'result-unreadable':
      '„{value}” nem eredmény. Így írd: 1-0, ½-½ vagy 7-4, játék nélkül +/-, vagy add meg a győztes nevét.',
    'result-one-number':
      'ebben a táblázatban „{value}” önmagában nem mondja meg, ki nyert. Írd be mindkét játékos pontját, például: 2-0.',
    'result-impossible': '„{value}” nem lehetséges eredmény. {cause}',
    'result-contradicts-winner': 'az eredmény („{value}”) nem egyezik a győztessel („{winner}”).',
    'winner-unknown': 'a győztes („{value}”) nem azonosítható a két játékos egyikeként.',
    'score-became-date':
      'a táblázatkezelő dátummá alakította az eredményét („{value}”), és ebből nem derül ki, ki nyert. Állítsd az oszlopot szöveg formátumúra, és írd be újra az eredményt.',
    'length-unreadable': '„{value}” nem lehet mérkőzés hossza. Számot írj, például: 7.',
  },
  { field: { date: 'dátum', result: 'eredmény', 'first player': 'első játékos', 'second player': 'második játékos' } },
);

export function refuse(code: TableCode, params: Params = {}, cause?: Sentence): Refused {
  return cause
    ? word(code, { ...brief(params), cause: cause.message }, { cause: cause.hungarian })
    : word(code, brief(params));
}

export function problem(code: TableCode, params?: Params): Refusal {
  return refuse(code, params).refusal;
}

export function inRow(row: number, cause: Refusal): Refusal {
  return { ...refuse('row-left-out', { row }, cause).refusal, code: cause.code, params: { ...cause.params, row } };
}
