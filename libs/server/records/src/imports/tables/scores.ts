import { FileDates, monthOf } from '@scorebook/calendar';
import { headingKey, plain } from '@scorebook/files';
import type { BySeat, Seat } from '@scorebook/games-core';
import { BLACK, oneOf, WHITE, type Colour } from '../source/words';

/** What a cell says, before the game gives it a meaning. Seats go by the columns of the table. */
export type Written =
  | { readonly type: 'pair'; readonly points: BySeat<number>; readonly forfeit: boolean }
  /** Of the first player. */
  | { readonly type: 'points'; readonly points: number; readonly forfeit: boolean }
  | { readonly type: 'side'; readonly winner: Seat | null; readonly forfeit: boolean }
  | { readonly type: 'colour'; readonly winner: Colour }
  /** A score that a spreadsheet turned into a date. At best the two numbers survive, but not their order. */
  | { readonly type: 'date'; readonly numbers: BySeat<number> | null };

const LONGEST = 40;
const NUMBER = '(\\d{1,3}(?:[.,]\\d+)?(?:e[+-]0\\d)?|[.,]5)';
const ONE = new RegExp(`^${NUMBER}$`);
const PAIR = new RegExp(`^${NUMBER} ?(?:--?|[:/x]|to) ?${NUMBER}$`);
const TIME = /^(\d\d?):(\d\d)(?::00)? ?(?:([ap])\.?m\.?)?$/;
const SIGNS = /^([+-]) ?[-:/]? ?([+-])$/;
const FORFEIT =
  /(?<!\p{L})(?:(?:by |per )?(?:forfeit(?:ed)?|forfait|default|def|walkover|w[/.]?o|no.?show|kampflos|jatek nelkul|kontumacio?|regl|ff?|kl?|r))(?!\p{L})\.?/gu;
const WINS = '(?:wins?|won|nyert?|gyoz(?:ott)?|gewinnt|gagnen?t?|ganan?|vince|wint)?';
const SIDES = [
  [
    null,
    oneOf(
      'draw|drawn|tied?|dd?|drawdraw|x|remi[sz]?|remise|remiza|remizou|dontetlen|unentschieden|nulle?|tablas|empate|patta|gelijk|oavgjort|uafgjort|tasapeli',
    ),
  ],
  [
    0,
    oneOf(
      'wl?|win(?:loss)?|won(?:lost)?|gyozelem|nyert|sieg|gewonnen|victoire|victoria|vittoria|winst|(?:player|p)1|home',
    ),
  ],
  [
    1,
    oneOf(
      'lw?|loss(?:win)?|lost(?:won)?|lose|vereseg|vesztett|niederlage|verloren|defaite|derrota|sconfitta|verlies|(?:player|p)2|away',
    ),
  ],
] as const;
const COLOURS = [
  ['white', oneOf(`(?:${WHITE})${WINS}`)],
  ['black', oneOf(`(?:${BLACK})${WINS}|b`)],
] as const;

function numberIn(text = ''): number {
  return Number(text.replace(',', '.'));
}

/** A spreadsheet reads "7-4" as a day of this year, and "7-0" or "7-13" as a month of 2000 or 2013. */
function dateIn(text: string): Written | null {
  const [, before, name = '', after] = /^(\d\d?)?[-. /]*(\p{L}{3,})[-. /]*(\d\d?)?\.?$/u.exec(text) ?? [];
  const digits = before ?? after;
  if (digits && !(before && after) && monthOf(name) > 0)
    return { type: 'date', numbers: [monthOf(name), Number(digits)] };
  const { candidates } = new FileDates([text]).read(text);
  const [year = 0, month, day] = candidates[0]?.split('-').map(Number) ?? [];
  if (month === undefined) return null;
  const withOne = month === 1 || day === 1;
  if (day === undefined || (year === 2000 && withOne))
    return { type: 'date', numbers: [Math.max(month, day ?? 0), year % 100] };
  const isPlain = year > 2000 && (!withOne || month === day) && candidates.every((date) => date.startsWith(`${year}`));
  return { type: 'date', numbers: isPlain ? [month, day] : null };
}

function numbersIn(text: string, forfeit: boolean): Written | null {
  if (ONE.test(text)) return { type: 'points', points: numberIn(text), forfeit };
  const [, hours, minutes, half] = TIME.exec(text) ?? [];
  const [, first = hours, second = minutes] = PAIR.exec(text) ?? [];
  if (first === undefined) return null;
  const points = half ? (numberIn(first) % 12) + (half === 'p' ? 12 : 0) : numberIn(first);
  return { type: 'pair', points: [points, numberIn(second)], forfeit };
}

/** Null for anything else, which may be a name. */
export function scoreIn(cell: string): Written | null {
  if (cell.length > LONGEST) return null;
  const halved = cell.replace(/(?:(\d+) ?)?½|(?:(\d+) )?(?<![\d/])1[/⁄]2(?![\d/])/g, (_, a, b) => `${a ?? b ?? 0}.5`);
  const whole = plain(halved)
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/^['’]/, '');
  const text = whole
    .replace(FORFEIT, '')
    .replace(/[()[\]]/g, '')
    .replace(/ +/g, ' ')
    .trim();
  const forfeit = whole.search(FORFEIT) >= 0;

  const [, left, right] = SIGNS.exec(text === '--' || text === '---' ? '' : text) ?? [];
  if (left && (left !== '+' || right !== '+'))
    return { type: 'side', winner: left === right ? null : left === '+' ? 0 : 1, forfeit: true };
  if (/^=(?: ?[-:/]? ?=)?$/.test(text)) return { type: 'side', winner: null, forfeit };
  const key = headingKey(text);
  const side = SIDES.find(([, pattern]) => pattern.test(key));
  if (side) return { type: 'side', winner: side[0], forfeit };
  const colour = COLOURS.find(([, pattern]) => !forfeit && pattern.test(key));
  if (colour) return { type: 'colour', winner: colour[0] };
  return numbersIn(text, forfeit) ?? (/\d/.test(whole) ? dateIn(plain(cell)) : null);
}

/** A word for a forfeit alone, as beside a column of winners. */
export function saysForfeit(cell: string): boolean {
  return /^\W*$/.test(plain(cell).replace(FORFEIT, '')) && /\p{L}/u.test(cell);
}

/** The cell without a word such as "won" after a name. */
export function nameIn(cell: string): string {
  return cell.replace(/ (?:wins|won|nyert|gewinnt|wint)$/i, '');
}
