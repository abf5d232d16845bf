import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { ChangeNotice, LiveEvent, Notice, ViewNotice } from '@scorebook/contracts';
import { paceOf, quietTimeOfHistory, type Pace } from '@scorebook/ui-api';
import { patch, type Delta } from 'jsondiffpatch';
import type { Client } from '../server/rig/client';
import { listen } from '../server/rig/spectator';
import type { Source } from './screens';
import { Wire, type Traffic } from './wire';

/** A board applies these by itself, and reads its match again after any other event. */
const APPLIED = /^(?!match\.)|^match\.(clock-pressed|player-(dis|re)connected)$/;

/** From `at` on, a source showed the log up to `position`. */
export interface Showing {
  readonly position: number;
  readonly at: number;
}

interface Query {
  readonly source: Source;
  readonly showings: Showing[];
  value?: unknown;
  /** The position of a change that it has yet to read. */
  due?: number;
  reading?: boolean;
}

/** Makes the requests of a page in a browser, and notes when each of its queries caught up with the log. */
export class SimulatedPage {
  /** Of the requests that failed. */
  readonly failures: string[] = [];
  readonly queries: readonly Query[];
  onEvent: (event: LiveEvent) => void = () => {};
  private readonly wire: Wire;
  private readonly timers: NodeJS.Timeout[] = [];
  private awaitingQuiet: NodeJS.Timeout | undefined;
  private leave: (() => void) | undefined;

  constructor(
    readonly client: Client,
    sources: readonly Source[],
  ) {
    this.wire = new Wire(client);
    this.queries = sources.map((source) => ({ source, showings: [] }));
  }

  get traffic(): Traffic {
    return this.wire.traffic;
  }

  /** As the stream's address lists them. */
  get interest(): { topics: string; views: string } {
    const sources = this.queries.map(({ source }) => source);
    const topics = sources.flatMap(({ follows = [], board }) => (board ? [board] : follows));
    const views = sources.flatMap(({ view }) => view ?? []);
    return { topics: [...new Set(['club', ...topics])].sort().join(), views: views.sort().join() };
  }

  /** With `within`, the visitor follows a link inside the site, so the shell's queries are known. */
  async open({ within = false } = {}): Promise<this> {
    const path = `live/changes?topics=${this.interest.topics}&views=${this.interest.views}`;
    this.leave = await listen<Notice>(this.client, path, (notice, bytes) => this.hear(notice, bytes));
    const unread = this.queries.filter(({ source }) => !source.unread && (!within || source.board));
    // A view's value is taken from the stream, which the patches build on.
    await Promise.all(unread.map((query) => (query.source.view ? this.wire.get(query.source.path) : this.read(query))));
    for (const query of this.queries)
      if (query.source.everyMs) this.timers.push(setInterval(() => void this.read(query), query.source.everyMs));
    return this;
  }

  close(): void {
    this.leave?.();
    for (const timer of [...this.timers, this.awaitingQuiet]) clearTimeout(timer);
  }

  /** Throws unless the views that it has pieced together from the stream are what their routes give now. */
  async checkViews(): Promise<void> {
    for (const { source, value } of this.queries.filter((query) => query.source.view)) {
      const held = structuredClone(value);
      const { position: _, ...now } = await this.wire.get<{ position: number }>(source.path);
      if (!isDeepStrictEqual(held, now)) throw new Error(`A page's ${source.view} is not what ${source.path} gives.`);
    }
  }

  private hear(notice: Notice, bytes: number): void {
    this.traffic.bytes += bytes;
    if (notice.type === 'view') return this.show(notice);
    if (notice.type === 'ready') return;
    for (const event of notice.events ?? []) this.onEvent(event);
    if (notice.topic !== 'history') return this.change(notice);
    clearTimeout(this.awaitingQuiet);
    this.awaitingQuiet = setTimeout(() => this.change(notice), quietTimeOfHistory());
  }

  private show({ name, position, value, delta }: ViewNotice): void {
    const query = this.queries.find(({ source }) => source.view === name);
    if (!query) return;
    query.value = value ?? patch(query.value, delta as Delta);
    query.showings.push({ position, at: performance.now() });
  }

  private change({ topic, position, followers, events = [] }: ChangeNotice): void {
    const follows = ({ view, board, follows: topics = [] }: Source): boolean =>
      board === topic
        ? !events.every(({ type }) => APPLIED.test(type))
        : topics.includes(topic) || (topic === 'club' && !view);
    const outdated = this.queries.filter(({ source }) => follows(source));
    const pace = paceOf(topic, followers * outdated.length);
    for (const query of outdated) {
      query.due = position;
      if (!query.reading) void this.drain(query, pace);
    }
  }

  private async drain(query: Query, { waitMs, pauseMs }: Pace): Promise<void> {
    query.reading = true;
    await sleep(waitMs);
    while (query.due !== undefined) {
      const position = query.due;
      query.due = undefined;
      if (await this.read(query)) query.showings.push({ position, at: performance.now() });
      await sleep(pauseMs);
    }
    query.reading = false;
  }

  private async read(query: Query): Promise<boolean> {
    const { path, load } = query.source;
    try {
      query.value = await (load ? load((each) => this.wire.get(each), query.value) : this.wire.get(path));
      return true;
    } catch (error) {
      this.failures.push(error instanceof Error ? error.message : String(error));
      return false;
    }
  }
}
