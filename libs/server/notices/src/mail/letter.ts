import type { Language, Message } from '@scorebook/messages';
import { clubTimeZone } from '@scorebook/server-kernel';
import { occasionWords, opponentWords, pagePath } from '../agenda/meeting-words';
import type { Names } from '../agenda/name-reader';
import { scheduleOf } from '../agenda/own-fixtures';
import type { Letter } from '../mail-server/postman';
import { noticeText } from '../messages';
import type { News } from './news';

export interface LetterContext {
  readonly names: Names;
  readonly language: Language;
  readonly club: string | Message;
  readonly clubUrl: string | null;
}

const DAY = { weekday: 'long', year: 'numeric', month: 'long', day: 'numeric' } as const;

function dayWords(day: string, language: Language): string {
  return new Date(day).toLocaleDateString(language, { ...DAY, timeZone: 'UTC' });
}

/** In the club's time zone, which it names, since that may not be the reader's. */
function timeWords(instant: string | number, language: Language): string {
  return new Date(instant).toLocaleString(language, {
    ...DAY,
    hour: 'numeric',
    minute: '2-digit',
    timeZone: clubTimeZone(),
    timeZoneName: 'short',
  });
}

function headline(news: News, { names, language }: LetterContext): Message {
  const { topic, fixture, tournament, dueDay, dueAt } = news;
  const opponent = opponentWords(news, names);
  if (dueAt !== undefined) return noticeText('move-deadline', { opponent, time: timeWords(dueAt, language) });
  if (tournament === null) return noticeText('challenge', { opponent });
  const about = { opponent, occasion: fixture ? occasionWords(fixture, names) : names.tournament(tournament) };
  if (topic === 'deadline' && dueDay) return noticeText('deadline', { ...about, day: dayWords(dueDay, language) });
  return noticeText(topic === 'challenge' ? 'tournament-challenge' : 'pairing', about);
}

function details({ topic, fixture, dueDay }: News, language: Language): Message[] {
  const [schedule, table] = [fixture && scheduleOf(fixture), fixture?.fixture.table];
  const startsAt = schedule?.proposed === false && schedule.startsAt;
  return [
    table ? noticeText('table', { table }) : [],
    startsAt ? noticeText('starts', { time: timeWords(startsAt, language) }) : [],
    dueDay && topic !== 'deadline' ? noticeText('due', { day: dayWords(dueDay, language) }) : [],
  ].flat();
}

/** One message for all that a member has not been told, so that the start of a league is not a dozen. */
export function letterOf(news: readonly [News, ...News[]], context: LetterContext): Letter {
  const { language, club, clubUrl } = context;
  const link = (path: string): string[] => (clubUrl ? [clubUrl + path] : []);
  const first = headline(news[0], context);
  const items = news.map((each) => [headline(each, context), ...details(each, language), ...link(pagePath(each))]);
  return {
    subject: news.length > 1 ? noticeText('several', { first, count: news.length - 1 }) : first,
    paragraphs: [...items, ['-- ', noticeText('footer', { club }), ...link('/notices/')]],
  };
}
