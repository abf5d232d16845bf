import { brief } from '@scorebook/files';
import { RefusalError, refuser, type Params, type Refusal } from '@scorebook/games-core';

const ENGLISH = {
  'roster-empty': ['rule', 'The file has no rows. Choose a CSV or xlsx file with one member on each row.'],
  'roster-too-large': [
    'too-large',
    'A roster has at most {rows} rows, {columns} columns and {megabytes} MB. Copy the members into a new file, or split it.',
  ],
  'roster-no-names': ['rule', 'No column of names was found. Give it the heading "Name", or choose it in the preview.'],
  'names-guessed': ['rule', 'No heading says "Name", so column {column} was read as the names.'],
  'name-missing': ['rule', 'Row {row} was left out: it has no name.'],
  'not-a-name': ['rule', 'Row {row} was left out: "{value}" does not look like a name.'],
  'label-row': ['rule', 'Row {row} was left out: "{value}" heads a part of the list, and is no member.'],
  'maybe-label': [
    'rule',
    'Row {row}: "{value}" stands alone, and was read as a member. If it only heads a part of the list, put a colon after it.',
  ],
  'id-of-other-name': [
    'rule',
    'Row {row}: {name} has the id of {member}, so they count as one person. If they are two, correct the id.',
  ],
  'ids-count-rows': [
    'rule',
    'The ids only count the rows, and other members have the same numbers, so they were not kept.',
  ],
  'row-repeated': [
    'rule',
    'Row {row}: {name} is on row {other} too, and counts once. If they are two people, give their birth dates or ids.',
  ],
  'namesakes-unclear': [
    'rule',
    'Row {row}: several members are called {name}, so the details went to none of them. Enter them by hand.',
  ],
  'too-many-namesakes': [
    'rule',
    'Row {row} was left out: at most {most} members can be called {name}. Check that the right column is read as the names.',
  ],
  'date-ambiguous': [
    'rule',
    'Row {row}: the date "{value}" is ambiguous: it could be {first} or {second}, so the day was not kept. Choose the order of dates in the preview, or write it year first.',
  ],
  'bad-born': [
    'rule',
    'Row {row}: "{value}" is not a possible birth date, so the day was not kept. Write it as 2010-03-24.',
  ],
  'bad-email': ['rule', 'Row {row}: "{value}" is not an e-mail address, and was not kept.'],
  'bad-rating': ['rule', 'Row {row}: "{value}" is not a rating from 1 to 4000, and was not kept.'],
  'bad-category': [
    'rule',
    'Row {row}: the category "{value}" was not kept. A member has up to 20, each of at most 30 letters and digits.',
  ],
  'rounded-number': [
    'rule',
    'Row {row}: a spreadsheet has rounded a number to "{value}", so it was not kept. Format the column as text.',
  ],
  'value-too-long': ['rule', 'Row {row}: "{value}" is longer than 200 characters, and was not kept.'],
} as const;

export type RosterCode = keyof typeof ENGLISH;

const word = refuser(ENGLISH, {
  'roster-empty':
    'A fájlban nincs egy sor sem. Olyan CSV- vagy xlsx-fájlt válassz, amelyben soronként egy tag szerepel.',
  'roster-too-large':
    'A névsor legfeljebb {rows} sor, {columns} oszlop és {megabytes} MB lehet. Másold a tagokat új fájlba, vagy bontsd részekre.',
  'roster-no-names': 'Nem található a nevek oszlopa. Írd fölé, hogy „Név”, vagy válaszd ki az előnézetben.',
  'names-guessed': 'Nincs „Név” fejléc, ezért a nevek ebből az oszlopból származnak: {column}.',
  'name-missing': '{row}. sor: kimaradt, mert nincs benne név.',
  'not-a-name': '{row}. sor: kimaradt, mert „{value}” nem tűnik névnek.',
  'label-row': '{row}. sor: kimaradt, mert „{value}” a lista egy részének címe, nem tag.',
  'maybe-label':
    '{row}. sor: „{value}” egyedül áll a sorában, és tagnak számít. Ha csak a lista egy részének címe, tegyél utána kettőspontot.',
  'id-of-other-name':
    '{row}. sor: {name} azonosítója ugyanaz, mint ezé a tagé: {member}. Ezért egy személynek számítanak. Ha két emberről van szó, javítsd az azonosítót.',
  'ids-count-rows': 'Az azonosítók csak a sorokat számozzák, és más tagoknak ugyanezek a számai, ezért kimaradtak.',
  'row-repeated':
    '{row}. sor: {name} már szerepel ({other}. sor), ezért egyszer számít. Ha két emberről van szó, add meg a születési dátumukat vagy az azonosítójukat.',
  'namesakes-unclear':
    '{row}. sor: több tag neve is {name}, ezért az adatokat egyikük sem kapta meg. Írd be őket kézzel.',
  'too-many-namesakes':
    '{row}. sor: kimaradt, mert legfeljebb {most} tag neve lehet {name}. Ellenőrizd, hogy a jó oszlopból származnak-e a nevek.',
  'date-ambiguous':
    '{row}. sor: „{value}” nem egyértelmű, lehet {first} vagy {second} is, ezért a nap kimaradt. Válaszd ki a dátumok sorrendjét az előnézetben, vagy kezdd az évvel.',
  'bad-born': '{row}. sor: „{value}” nem lehet születési dátum, ezért a nap kimaradt. Így írd: 2010. 03. 24.',
  'bad-email': '{row}. sor: „{value}” nem e-mail-cím, ezért kimaradt.',
  'bad-rating': '{row}. sor: „{value}” nem 1 és 4000 közötti értékszám, ezért kimaradt.',
  'bad-category':
    '{row}. sor: kimaradt ez a kategória: „{value}”. Egy tagnak legfeljebb 20 lehet, mindegyik legfeljebb 30 betű vagy számjegy.',
  'rounded-number':
    '{row}. sor: a táblázatkezelő kerekített egy számot („{value}”), ezért kimaradt. Állítsd az oszlopot szöveg formátumúra.',
  'value-too-long': '{row}. sor: „{value}” hosszabb 200 karakternél, ezért kimaradt.',
});

/** Something to report, which stops no other row. */
export function problem(code: RosterCode, params: Params = {}): Refusal {
  return word(code, brief(params)).refusal;
}

export function unreadable(code: RosterCode, params?: Params): RefusalError {
  return new RefusalError(problem(code, params));
}
