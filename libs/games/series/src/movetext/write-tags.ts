import { paddedDate } from '@scorebook/calendar';
import { LIMITS, otherSeat, type MatchToWrite, type Seat } from '@scorebook/games-core';
import type { SeriesFact, SeriesSettings } from '../model';
import type { Tag, WritingDialect } from './dialect';
import { saysForfeit } from './forfeits';

export type SeriesToWrite = MatchToWrite<SeriesSettings, SeriesFact>;

export interface Heading {
  /** From 0. */
  readonly index: number;
  readonly first: Seat;
  readonly result: string;
  readonly termination: string | undefined;
  readonly setUp: readonly Tag[];
}

const TAG_NAME = /^[A-Za-z]\w{0,79}$/;
const MOST_OWN_TAGS = 180;
/** Readers act on these, so they come from the match and never from its tags. */
const DERIVED = /^(?:Event|Site|Date|Round|White|Black|P[12]|Result|FEN|SetUp|Variant|GameType|PlyCount)$/i;
/** A match's tags come from its first game, so these are not written for the later games. */
const OF_ONE_GAME = /^(?:ECO|Opening|(?:Sub)?Variation|Termination)$/i;

function formatTag([name, value]: Tag): string {
  const oneLine = value.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').slice(0, LIMITS.noteLength);
  return `[${name} "${oneLine.replace(/["\\]/g, '\\$&')}"]`;
}

function ownTags({ tags }: SeriesToWrite, { index, first, termination }: Heading): Tag[] {
  const turned = (name: string): string => name.replace(/^(White|Black)/, (c) => (c === 'White' ? 'Black' : 'White'));
  const kept = Object.entries(tags)
    .filter(([name]) => TAG_NAME.test(name) && !DERIVED.test(name) && !(index > 0 && OF_ONE_GAME.test(name)))
    // An imported Termination tag is dropped if it says forfeit, since the result may have been corrected since.
    .filter(([name, value]) => !(/^Termination$/i.test(name) && (termination || saysForfeit(value))))
    .slice(0, MOST_OWN_TAGS)
    .map(([name, value]): Tag => [first === 0 ? name : turned(name), value]);
  return termination ? [...kept, ['Termination', termination]] : kept;
}

export function writeTags<Play>(dialect: WritingDialect<Play>, match: SeriesToWrite, heading: Heading): string {
  const { tags, names, settings, playedOn } = match;
  const { unknown } = dialect;
  const white = dialect.sideTags(settings.variant)[0] === 'White' ? heading.first : otherSeat(heading.first);
  const round = tags['Round']?.replace(/^[?-]$/, '');
  const date = paddedDate(playedOn);
  const roster: readonly (readonly [string, string | undefined])[] = [
    ['Event', tags['Event']],
    ['Site', tags['Site']],
    ['Date', unknown === undefined && date.startsWith('?') ? undefined : date],
    ['Round', settings.length > 1 ? `${round || 1}.${heading.index + 1}` : tags['Round']],
    ['White', names[white]],
    ['Black', names[otherSeat(white)]],
    ['Result', heading.result],
  ];
  return [...roster.map(([name, value]): Tag => [name, value || (unknown ?? '')]), ...heading.setUp]
    .concat(ownTags(match, heading))
    .filter(([, value]) => value !== '' || unknown !== undefined)
    .map(formatTag)
    .join('\n');
}
