import { countedResult } from '@scorebook/domain';
import type { Wording } from '@scorebook/messages';
import { DAY_MS } from '@scorebook/server-kernel';
import type { ICalEventData, ICalEventStatus } from 'ical-generator';
import { occasionWords, opponentWords, pagePath } from '../agenda/meeting-words';
import type { Names } from '../agenda/name-reader';
import { scheduleOf, type OwnFixture } from '../agenda/own-fixtures';
import { noticeText } from '../messages';

export interface EventContext {
  readonly names: Names;
  readonly wording: Wording;
  readonly origin: string;
}

type When = Pick<ICalEventData, 'start' | 'end' | 'allDay'> & { readonly title: 'game' | 'proposed-game' | 'last-day' };

/** Null for a fixture that has no date, since none is guessed. One that was played keeps only a time that was fixed. */
function whenOf(own: OwnFixture): When | null {
  const { startsAt, endsAt, proposed, dueDay } = scheduleOf(own);
  const open = own.fixture.status === 'open' && own.state.status === 'running';
  if (!open && (proposed || countedResult(own.fixture)?.type !== 'played')) return null;
  if (startsAt)
    return {
      title: proposed ? 'proposed-game' : 'game',
      start: new Date(startsAt),
      end: endsAt ? new Date(endsAt) : null,
    };
  if (!open || !dueDay) return null;
  return { title: 'last-day', start: new Date(dueDay), end: new Date(Date.parse(dueDay) + DAY_MS), allDay: true };
}

/** `version` is the tournament's, which rises with anything that can move the event. */
export function eventOf(
  own: OwnFixture,
  version: number,
  { names, wording, origin }: EventContext,
): ICalEventData | [] {
  const when = whenOf(own);
  if (!when) return [];
  const { title, ...times } = when;
  const { state, fixture } = own;
  const about = { opponent: opponentWords(own, names), occasion: occasionWords(own, names) };
  return {
    ...times,
    id: `${state.id}.${fixture.id}@scorebook`,
    sequence: version,
    summary: wording.format(noticeText(title, about)),
    location: fixture.table === null ? null : wording.format(noticeText('table', { table: fixture.table })),
    status: (title === 'proposed-game' ? 'TENTATIVE' : 'CONFIRMED') as ICalEventStatus,
    url: origin + pagePath({ tournament: state.id }),
  };
}
