import type { Notice } from '@scorebook/contracts';
import { randomHex } from '../http/random-hex';
import { browserId } from './browser-id';
import { isEmpty, NO_INTEREST, unionOf, type Interest } from './interest';
import { LiveFeed, type ConnectionState, type FeedListener } from './live-feed';

/** A new leader waits this long for the other tabs to say what they want, and a loading page for its own queries. */
const GATHER_MS = 40;
const TICK_MS = 1000;
/** After this many ticks without a word the leader is asked, and one tick later replaced. */
const QUIET_TICKS = 2;
/** Lets a visible tab go first, since a hidden one may be frozen at any time. */
const HIDDEN_WAIT_MS = 200;

/** The later claim wins. */
interface Claim {
  readonly term: number;
  readonly tab: string;
}

type Message =
  | { readonly kind: 'lead'; readonly claim: Claim; readonly state?: ConnectionState; readonly notice?: Notice }
  | { readonly kind: 'resign'; readonly claim: Claim }
  | { readonly kind: 'want'; readonly tab: string; readonly interest: Interest }
  | { readonly kind: 'ask' | 'doubt' };

function compare(a: Claim, b: Claim): number {
  return a.term - b.term || Number(a.tab > b.tab) - Number(a.tab < b.tab);
}

/**
 * Over HTTP/1.1 a browser has six connections to a host for all its tabs, so one tab holds the stream and passes on what it
 * hears. Web Locks need a secure context, and many phones have no shared worker, so the tabs agree by messages: the visible
 * tab that last wanted something new leads, and a leader that does not answer is replaced.
 */
export class SharedFeed {
  private readonly tab = randomHex(8);
  /** Before Safari 15.4 there is none, and each tab holds a stream of its own. */
  private readonly channel = typeof BroadcastChannel === 'undefined' ? null : new BroadcastChannel('scorebook.live');
  private readonly feed: LiveFeed;
  private readonly others = new Map<string, Interest>();
  private readonly watching = setInterval(() => this.watchLeader(), TICK_MS);
  private interest = NO_INTEREST;
  private leader: Claim = { term: 0, tab: '' };
  /** Undefined in a new tab, which has nothing to tell the others yet. */
  private state: ConnectionState | undefined;
  private quietTicks = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly listener: FeedListener,
    private readonly isHidden: () => boolean,
  ) {
    if (this.channel) this.channel.onmessage = ({ data }: MessageEvent<Message>) => this.receive(data);
    this.feed = new LiveFeed(
      {
        onNotice: (notice) => {
          this.announce(notice);
          listener.onNotice(notice);
        },
        onState: (state) => {
          this.show(state);
          this.announce();
        },
      },
      // The server ends a browser's older stream, which here would be another tab's.
      this.channel ? browserId() : undefined,
    );
  }

  private get leads(): boolean {
    return this.leader.tab === this.tab;
  }

  /** Unless it is empty, a new stream follows, whose `ready` tells what this tab has missed. */
  want(interest: Interest): void {
    this.interest = interest;
    if (this.leads && isEmpty(interest)) this.resign();
    else if (this.leads) this.reopen();
    else if (!this.isHidden() && !isEmpty(interest)) this.claim();
    else this.post({ kind: 'want', tab: this.tab, interest });
  }

  /** Something shows that the network is down, though the stream may not have noticed. */
  doubt(): void {
    if (this.leads) this.feed.abandon();
    else this.post({ kind: 'doubt' });
  }

  close(): void {
    this.want(NO_INTEREST);
    clearInterval(this.watching);
    clearTimeout(this.timer);
    this.channel?.close();
  }

  private receive(message: Message): void {
    if (message.kind === 'lead') return this.hear(message);
    if (message.kind === 'resign') return this.succeed(message.claim);
    if (!this.leads) return;
    if (message.kind === 'doubt') return this.feed.abandon();
    this.announce();
    if (message.kind !== 'want') return;
    this.others.set(message.tab, message.interest);
    this.reopen();
  }

  private hear({ claim, state, notice }: Extract<Message, { kind: 'lead' }>): void {
    const order = compare(claim, this.leader);
    // A tab that was frozen may not know that it has been replaced.
    if (order < 0) return this.announce();
    if (order > 0) {
      this.follow(claim);
      if (!isEmpty(this.interest)) this.post({ kind: 'want', tab: this.tab, interest: this.interest });
    }
    this.quietTicks = 0;
    if (state) this.show(state);
    if (notice) this.listener.onNotice(notice);
  }

  private follow(leader: Claim): void {
    this.leader = leader;
    this.quietTicks = 0;
    clearTimeout(this.timer);
    this.feed.close();
    this.others.clear();
  }

  private claim(): void {
    if (isEmpty(this.interest)) return;
    // A new tab has heard no term yet, so terms go by the time of day.
    this.follow({ term: Math.max(Date.now(), this.leader.term + 1), tab: this.tab });
    this.announce();
    this.reopen();
  }

  private resign(): void {
    this.post({ kind: 'resign', claim: this.leader });
    this.follow({ ...this.leader, tab: '' });
  }

  private succeed(resigned: Claim): void {
    if (compare(resigned, this.leader) < 0) return;
    this.follow({ ...resigned, tab: '' });
    this.timer = setTimeout(() => this.claim(), this.isHidden() ? HIDDEN_WAIT_MS : 0);
  }

  private watchLeader(): void {
    if (this.leads || isEmpty(this.interest)) return;
    if (++this.quietTicks === QUIET_TICKS) this.post({ kind: 'ask' });
    else if (this.quietTicks > QUIET_TICKS) this.claim();
  }

  private reopen(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.feed.open(unionOf([this.interest, ...this.others.values()])), GATHER_MS);
  }

  private announce(notice?: Notice): void {
    if (this.leads) this.post({ kind: 'lead', claim: this.leader, state: this.state, notice });
  }

  private show(state: ConnectionState): void {
    if (state !== this.state) this.listener.onState((this.state = state));
  }

  private post(message: Message): void {
    this.channel?.postMessage(message);
  }
}
