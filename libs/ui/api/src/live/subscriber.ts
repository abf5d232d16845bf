import type { ChangeNotice, Notice, ReadyNotice, Topic, ViewNotice } from '@scorebook/contracts';
import type { QueryClient } from '@tanstack/react-query';
import { queriesOf } from '../queries/queries';
import { following } from '../queries/topics';
import { NO_INTEREST, unionOf, type Interest } from './interest';
import { paceOf, quietTimeOfHistory } from './pace';
import { Refresher } from './refresher';
import { streamListeners, type StreamListener } from './stream-events';

/** Before any position of the log. */
const NOTHING = -1;

/** Knows what a page shows, and brings that up to date with the server's notices. */
export class Subscriber {
  private readonly refresher: Refresher;
  private interest = NO_INTEREST;
  /** For each topic, the position up to which the page has heard of its changes. */
  private readonly heard = new Map<Topic, number>();
  private latest: { epoch: string; position: number } | undefined;
  /** Another tab may have signed in as somebody else. */
  private streamsViewer: string | null = null;
  private awaitingQuiet: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly client: QueryClient,
    private readonly viewerId: string | null,
  ) {
    this.refresher = new Refresher(client);
  }

  /** What the page shows now. Out of sight, only a board has to keep up. */
  survey(hidden: boolean): Interest {
    const shown = this.client.getQueryCache().findAll({ type: 'active' });
    const boards = [...streamListeners.values()];
    const topics: Topic[] = ['club', ...boards, ...shown.flatMap(({ meta }) => meta?.follows ?? [])];
    // A query that has just come is read now, so it shows all that the page has heard of.
    for (const topic of topics) if (!this.heard.has(topic)) this.heard.set(topic, this.latest?.position ?? NOTHING);
    const views = shown.flatMap(({ meta }) => meta?.view ?? []);
    const inSight = hidden ? [] : [{ topics, views }];
    this.interest = unionOf([...inSight, { topics: boards.length > 0 ? ['club', ...boards] : [], views: [] }]);
    return this.interest;
  }

  take(notice: Notice): void {
    if (notice.type === 'ready') this.catchUp(notice);
    else if (notice.type === 'view') this.show(notice);
    else this.change(notice);
  }

  /** A stream also ends when its viewer is signed out, which only the session can tell. */
  checkSession(): void {
    this.refresher.refresh(queriesOf('GET /session'), paceOf('club', 1));
  }

  private catchUp({ epoch, position, viewer, topics }: ReadyNotice): void {
    // The club was restored from a backup, so the page may show events that are no longer in the log.
    if (this.latest && this.latest.epoch !== epoch) {
      for (const topic of this.heard.keys()) this.heard.set(topic, NOTHING);
      void this.client.resetQueries();
    }
    this.latest = { epoch, position };
    this.streamsViewer = viewer;
    if (viewer !== this.viewerId) this.checkSession();
    for (const topic of this.interest.topics) {
      const changedAt = topics[topic];
      if (changedAt === undefined) continue;
      const missed = changedAt > (this.heard.get(topic) ?? NOTHING);
      this.heard.set(topic, Math.max(position, changedAt));
      if (!missed) continue;
      this.refresh(topic, 1);
      for (const listener of this.listenersOf(topic)) listener.onGap();
    }
  }

  private change({ topic, position, followers, events }: ChangeNotice): void {
    if (!this.interest.topics.includes(topic)) return;
    this.heard.set(topic, position);
    if (events) for (const listener of this.listenersOf(topic)) listener.onEvents(events);
    if (topic !== 'history') return this.refresh(topic, followers);
    clearTimeout(this.awaitingQuiet);
    this.awaitingQuiet = setTimeout(() => this.refresh(topic, followers), quietTimeOfHistory());
  }

  private show({ name, position, value }: ViewNotice): void {
    if (!this.interest.views.includes(name)) return;
    this.client.setQueriesData(
      { predicate: ({ meta }) => meta?.view === name && (meta.viewerId ?? this.streamsViewer) === this.streamsViewer },
      { ...value, position },
    );
  }

  private refresh(topic: Topic, followers: number): void {
    const queries = this.client.getQueryCache().findAll({ ...following(topic), type: 'active' });
    this.refresher.refresh(following(topic), paceOf(topic, followers * queries.length));
  }

  private listenersOf(topic: Topic): StreamListener[] {
    return [...streamListeners].flatMap(([listener, stream]) => (stream === topic ? listener : []));
  }
}
