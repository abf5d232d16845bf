import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database, EventStore, messageOf } from '@scorebook/event-store';
import { digestOf, type BackgroundJob } from '@scorebook/server-kernel';
import { NameReader } from '../agenda/name-reader';
import { MailChoiceEntity, SUBSCRIBED } from '../mail-choices/mail-choice.entity';
import { Postman } from '../mail-server/postman';
import { letterOf } from './letter';
import type { News } from './news';
import { NewsReader } from './news-reader';
import { FRESH_MS, Outbox, type Entry } from './outbox';

const LOOK_MS = 5000;
/** While nothing is recorded, only time brings news and retries. */
const QUIET_LOOK_MS = 30_000;
/** At a shutdown, a message that is on its way is given this long. */
const GRACE_MS = 2000;

type NewsByMember = ReadonlyMap<string, readonly News[]>;

/** Finds news and sends it, beside the log: no command waits for it, and no transaction is open while it sends. */
@Injectable()
export class Mailer implements BackgroundJob, OnModuleDestroy {
  private timer?: NodeJS.Timeout;
  private running: Promise<void> | null = null;
  private stopping = false;
  private readonly cutOff = new AbortController();
  private lastLook = { at: 0, seen: '' };
  private fault: string | null = null;

  constructor(
    private readonly database: Database,
    private readonly names: NameReader,
    private readonly news: NewsReader,
    private readonly outbox: Outbox,
    private readonly postman: Postman,
    private readonly store: EventStore,
  ) {}

  async startWorking(): Promise<void> {
    this.timer = setInterval(() => void (this.running ?? this.runOrReport()), LOOK_MS).unref();
  }

  tidy(): Promise<void> {
    return this.outbox.tidy();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    clearInterval(this.timer);
    const grace = setTimeout(() => this.cutOff.abort(), GRACE_MS);
    await this.running?.catch(() => {});
    clearTimeout(grace);
  }

  /** Sends what is news at `now`, after any run that is under way. */
  async run(now = Date.now()): Promise<void> {
    while (this.running) await this.running.catch(() => {});
    return (this.running = this.look(now).finally(() => (this.running = null)));
  }

  private async runOrReport(): Promise<void> {
    const fault = await this.run().then(() => null, messageOf);
    if (fault !== null && fault !== this.fault) console.error(`Mail is held up, and will be tried again: ${fault}`);
    this.fault = fault;
  }

  private async look(now: number): Promise<void> {
    const server = await this.postman.server();
    if (!server) return;
    const seen = `${(await this.store.head()).position} ${server.changedAt.getTime()}`;
    if (seen === this.lastLook.seen && Math.abs(now - this.lastLook.at) < QUIET_LOOK_MS) return;
    this.lastLook = { at: now, seen };

    await this.outbox.expire(now);
    // Before the news, so that an entry which the news lacks is truly over, and not another worker's later find.
    const entries = await this.outbox.entries();
    const choices = await this.database.repository(MailChoiceEntity).findBy(SUBSCRIBED);
    const news = await this.news.read(choices, now);
    for (const entry of entries.filter(({ status }) => status === 'waiting'))
      if (!news.get(entry.memberId)?.some(({ key }) => key === entry.key)) await this.outbox.withdraw(entry);
    await this.queue(choices, news, entries, Math.max(server.since.getTime(), now - FRESH_MS));
    for (const memberId of await this.outbox.membersDue())
      if (!this.stopping) await this.send(memberId, news.get(memberId) ?? []);
  }

  private async queue(
    choices: readonly MailChoiceEntity[],
    news: NewsByMember,
    entries: readonly Entry[],
    earliest: number,
  ): Promise<void> {
    const known = new Set(entries.map(({ memberId, key }) => `${memberId} ${key}`));
    const found = choices.flatMap((choice) =>
      (news.get(choice.memberId) ?? []).flatMap((each) =>
        known.has(`${choice.memberId} ${each.key}`) ? [] : { choice, each },
      ),
    );
    const dateOf = await this.news.dater(found.map(({ each }) => each));
    await this.outbox.add(
      found.map(({ choice: { memberId, since }, each }) => {
        // A deadline is still worth knowing to someone who has only just asked.
        const from = Math.max(earliest, each.topic === 'deadline' ? 0 : since.getTime());
        return { memberId, key: each.key, status: dateOf(each) >= from ? 'waiting' : 'old' };
      }),
    );
  }

  /** The server, the address and the names are read afresh, since the messages before this one may have taken long. */
  private async send(memberId: string, news: readonly News[]): Promise<void> {
    const choice = await this.database.repository(MailChoiceEntity).findOneBy({ ...SUBSCRIBED, memberId });
    const server = await this.postman.server();
    if (!choice || !server) return;
    const keys = await this.outbox.claim(
      memberId,
      news.map(({ key }) => key),
    );
    const [first, ...others] = news.filter(({ key }) => keys.includes(key));
    if (!first) return;
    const { address: to, language } = choice;
    const names = await this.names.read([first, ...others]);
    const failure = await this.postman.send(server, {
      to,
      language,
      id: digestOf([memberId, ...keys].join()).slice(0, 32),
      signal: this.cutOff.signal,
      write: (club) => letterOf([first, ...others], { names, language, club, clubUrl: server.clubUrl }),
    });
    await this.outbox.settle(memberId, keys, failure);
  }
}
