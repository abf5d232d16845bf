import { ok, type BySeat, type Result } from '@scorebook/games-core';
import type { MatchRecord } from '../record';
import { oneLine, onOrOff } from '../tags';
import type { Fields } from './fields';
import { damaged, refuse, UNKNOWN_VARIANT } from './refusals';

/** `DMLI` */
const MAGIC = 0x494c4d44;
const NEWEST_VERSION = 40;
const FIRST_WITH_WIDE_TEXT = 24;
const MONEY_PLAY = 99_999;
const LONGEST_MATCH = 9999;
const VARIANTS = ['Backgammon', 'Nackgammon', 'Hypergammon', 'Longgammon'];
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_SECONDS = 86_400;

export interface MatchHeader {
  readonly version: number;
  readonly names: BySeat<string>;
  readonly heading: Omit<MatchRecord, 'games'>;
}

/** The file has no time zone, so the time is the wall clock's. Days near zero stand for a date that was never set. */
function dateTags(days: number): Record<string, string> {
  const moment = new Date(DAY_ZERO + 1000 * Math.round(days * DAY_SECONDS));
  const year = moment.getUTCFullYear();
  if (!(year > 1900 && year <= 9999)) return {};
  const [day = '', time = ''] = moment.toISOString().replace(/[-:]/g, '.').split('T');
  return { EventDate: day, ...(!Number.isInteger(days) && { EventTime: time.slice(0, 5) }) };
}

/** The tags have the names that eXtreme Gammon gives them when it exports MAT. */
export function readMatchHeader(header: Fields): Result<MatchHeader> {
  if (header.byte(8) !== 0 || header.int(556) !== MAGIC) return damaged('match-header');
  const [version, variant, stated] = [header.int(552), header.int(96), header.int(92)];
  if (version > NEWEST_VERSION) return refuse('xg-too-new', { version, newest: NEWEST_VERSION });
  if (variant !== 0) return refuse('xg-variant', { variant: VARIANTS[variant] ?? UNKNOWN_VARIANT });
  const isMoney = stated === MONEY_PLAY;
  if (!isMoney && (stated < 1 || stated > LONGEST_MATCH)) return damaged('match-header');

  const text = (wide: number, pascal: number, most: number): string =>
    oneLine((version >= FIRST_WITH_WIDE_TEXT && header.wideText(wide)) || header.pascalText(pascal, most));
  const [crawfordRule, jacoby] = [header.flag(100) && !isMoney, header.flag(101) && isMoney];
  const tags = {
    Site: text(1396, 283, 128),
    Event: text(622, 136, 128),
    Round: text(1654, 417, 128),
    ...dateTags(header.float64(128)),
    ...(isMoney ? { Jacoby: onOrOff(jacoby), Beaver: onOrOff(header.flag(102)) } : { Crawford: onOrOff(crawfordRule) }),
  };
  return ok({
    version,
    names: [text(880, 9, 40), text(1138, 50, 40)],
    heading: {
      length: isMoney ? 0 : stated,
      tags: Object.fromEntries(Object.entries(tags).filter(([, value]) => value !== '')),
      crawfordRule,
      jacoby,
    },
  });
}
