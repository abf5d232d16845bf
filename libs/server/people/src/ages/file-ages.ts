import { ADULT_AGE, ageGroupOf, nameKey } from '@scorebook/domain';
import type { Tags } from '@scorebook/games-core';
import { BirthDates } from './birth-dates';

const ABOUT_PLAYER = /^(White|Black|Player [12])[ _]?(.+)$/i;
const BIRTH = /birth|born|^dob$|^yob$|^bday$/i;
const AGE = /^(age|agegroup|category|type?)$/i;
const NOTHING = /^[\s?./0-]*$/;

function saysChild(detail: string, value: string, day: string): boolean {
  if (BIRTH.test(detail)) return new BirthDates([], day).mayBeChilds(value);
  if (!AGE.test(detail) || NOTHING.test(value)) return false;
  return Number.parseInt(value) < ADULT_AGE || (ageGroupOf(value) ?? 'adult') !== 'adult';
}

/** The name keys of the players who may be children, going by tags such as `WhiteBirthday`. */
export function childrenInTags(tags: Tags, day: string): string[] {
  return Object.entries(tags).flatMap(([name, value]) => {
    const [, side = '', detail = ''] = ABOUT_PLAYER.exec(name) ?? [];
    if (!saysChild(detail, value, day)) return [];
    return nameKey(Object.entries(tags).find(([other]) => other.toLowerCase() === side.toLowerCase())?.[1] ?? '');
  });
}
