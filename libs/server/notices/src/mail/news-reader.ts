import { Injectable } from '@nestjs/common';
import { match, streamOf } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { Streams } from '@scorebook/server-kernel';
import { AgendaReader } from '../agenda/agenda-reader';
import type { MailChoiceEntity } from '../mail-choices/mail-choice.entity';
import { moveNews, newsIn, type News } from './news';

/** Raw: it reads the log. An import's own event shares its command with all that it brought. */
const CREATED_HERE = `
  SELECT stream, body::json ->> 'at' AS at FROM events WHERE stream = ANY($1) AND version = 1
  AND body::json ->> 'command' NOT IN (SELECT body::json ->> 'command' FROM events WHERE stream LIKE 'import:%')`;

/**
 * News is read from the club as it stands, and not from its events. So a rebuild replays nothing, and what is over by the
 * time that the mail server answers is never sent.
 */
@Injectable()
export class NewsReader {
  constructor(
    private readonly agendas: AgendaReader,
    private readonly database: Database,
    private readonly streams: Streams,
  ) {}

  /** By member, and only of the topics that each has chosen. */
  async read(choices: readonly MailChoiceEntity[], now: number): Promise<Map<string, News[]>> {
    const found = new Map<string, News[]>();
    if (choices.length === 0) return found;
    const agendaOf = await this.agendas.read(choices.map(({ memberId }) => memberId));
    for (const { memberId, topics } of choices) {
      const agenda = agendaOf(memberId);
      const news = newsIn(agenda, now);
      for (const own of agenda.matches.filter(({ summary, toAct }) => toAct && summary.timeControl?.type === 'days')) {
        const state = await this.streams.stateOf(match, own.summary.id);
        if (state) news.push(...moveNews(own, state, now));
      }
      found.set(
        memberId,
        news.filter(({ topic }) => topics.includes(topic)),
      );
    }
    return found;
  }

  /** Gives the function that says when each became news. What came from a file never was, and has 0. */
  async dater(news: readonly News[]): Promise<(each: News) => number> {
    const streams = news.flatMap(({ since }) => (typeof since === 'number' ? [] : streamOf(match, since.match)));
    const rows =
      streams.length > 0 ? await this.database.query<{ stream: string; at: string }>(CREATED_HERE, [streams]) : [];
    const created = new Map(rows.map(({ stream, at }) => [stream, Date.parse(at)]));
    return ({ since }) => (typeof since === 'number' ? since : (created.get(streamOf(match, since.match)) ?? 0));
  }
}
