/** English, Hungarian, German, Dutch, French, Spanish, Italian and Russian, in lower case and without accents. */
const NAMES = [
  'january januar janner januari janvier enero gennaio январь января',
  'february februar februari fevrier febrero febbraio февраль февраля',
  'march marcius marz maerz mrz maart mrt mars marzo марта',
  'april aprilis avril abril aprile апрель апреля',
  'may majus mai mei mayo maggio маи мая',
  'june junius juni juin junio giugno июнь июня',
  'july julius juli juillet julio luglio июль июля',
  'august augusztus augustus aout agosto августа',
  'september szeptember septembre septiembre settembre сентябрь сентября',
  'october oktober octobre octubre ottobre октябрь октября',
  'november novembre noviembre ноябрь ноября',
  'december dezember decembre diciembre dicembre декабрь декабря',
].map((names) => names.split(' '));
const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x', 'xi', 'xii'];

/** From 1, for a name, three or more of its first letters, or a Roman numeral. 0 for any other word. */
export function monthOf(word: string): number {
  const fitting = NAMES.flatMap((names, index) =>
    ROMAN[index] === word || (word.length >= 3 && names.some((name) => name.startsWith(word))) ? index + 1 : [],
  );
  return fitting.length === 1 ? (fitting[0] ?? 0) : 0;
}
