import type { Language } from './language';

const HUNGARIAN = {
  'No.': 'Sorszám',
  Rank: 'Helyezés',
  Place: 'Helyezés',
  Name: 'Név',
  Points: 'Pont',
  Total: 'Összesen',
  Appearances: 'Részvétel',
  Rating: 'Értékszám',
  Provisional: 'Ideiglenes',
  Change: 'Változás',
  'Places gained': 'Előrelépés',
  Games: 'Mérkőzés',
  Played: 'Mérkőzés',
  Won: 'Győzelem',
  Drawn: 'Döntetlen',
  Lost: 'Vereség',
  'Last played': 'Utolsó mérkőzés',
  yes: 'igen',
  no: 'nem',
  absent: 'távol',
  bye: 'kimaradás',
} as const;

export type CsvWord = keyof typeof HUNGARIAN;

export function wordIn(language: Language, word: CsvWord): string {
  return language === 'hu' ? HUNGARIAN[word] : word;
}

export function headingsIn(language: Language, words: readonly CsvWord[]): string[] {
  return words.map((word) => wordIn(language, word));
}

export function roundHeading(language: Language, round: number): string {
  return language === 'hu' ? `${round}. forduló` : `Round ${round}`;
}
