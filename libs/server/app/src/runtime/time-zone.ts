import { existsSync, realpathSync } from 'node:fs';
import { isTimeZone } from '@scorebook/contracts';

/** Such as UTC0 or JST-9. Node ignores the longer forms, which have minutes or summer time. */
const FIXED_OFFSET = /^[A-Z]{3,5}[+-]?\d{1,2}$/i;
/** `Intl` takes other abbreviations too, but guesses: its BST is in Bangladesh. */
const ABBREVIATION = /^(?!CET|EET|EST|GMT|HST|MET|MST|PRC|ROC|ROK|UCT|UTC|WET)[A-Z]{3}$/i;

function canonical(name: string): string | null {
  const timeZone = name.replace(/^(posix|right)\//, '');
  if (!/^[A-Z]/i.test(timeZone) || ABBREVIATION.test(timeZone) || !isTimeZone(timeZone)) return null;
  return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
}

/** A value of TZ in the form that Node follows best. Null for one that it would pass over in silence. */
export function zoneOf(variable: string): string | null {
  const name = variable.replace(/^:/, '');
  if (name === '' || FIXED_OFFSET.test(name)) return variable;
  if (!name.startsWith('/')) return canonical(name);
  if (!existsSync(name)) return null;
  // From a file Node takes the winter's offset for the whole year.
  return canonical(realpathSync(name).replace(/^.*\/zoneinfo\//, '')) ?? variable;
}

function winterOffset(): number {
  const year = new Date().getFullYear();
  return Math.max(...[0, 6].map((month) => new Date(year, month).getTimezoneOffset()));
}

/** Makes the process follow TZ where Node would not: a name in other letters, or a file's summer time. */
export function followTimeZone(): void {
  const given = process.env.TZ;
  const zone = given && zoneOf(given);
  if (!zone || zone === given) return;
  const before = winterOffset();
  process.env.TZ = zone;
  // In a container, the host's file may be mounted over one with another zone's name.
  if (/^:?\//.test(given) && winterOffset() !== before) process.env.TZ = given;
}
