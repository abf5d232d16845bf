import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { MakerCall, MakerRefusal, MakerReply, MakerTask, SiteFile } from '@scorebook/contracts';
import { ClubConfig, clubTimeZone } from '@scorebook/server-kernel';
import { Piscina } from 'piscina';
import { siteRefusal } from '../refusals';
import { Visitor } from './visitor';

export type Sink = (file: SiteFile) => Promise<void>;

const SCRIPT = 'maker.mjs';
const IDLE_MS = 120_000;
const MOST_WAITING = { site: 3, embed: 50 };

/** Runs `apps/site` on threads, so that making pages holds up no board. A frame never waits behind a whole site. */
@Injectable()
export class Maker implements OnModuleDestroy {
  private readonly pools = new Map<MakerTask['type'], Piscina>();

  constructor(
    private readonly config: ClubConfig,
    private readonly visitor: Visitor,
  ) {}

  /** The built files that go out with every site. */
  get publicFolder(): string {
    return join(this.root(), 'public');
  }

  async run(task: MakerTask, sink: Sink): Promise<void> {
    const pool = this.poolFor(task.type);
    if (pool.queueSize >= MOST_WAITING[task.type]) throw siteRefusal('site-busy', { minutes: 1 });
    const { port1: own, port2: port } = new MessageChannel();
    const stop = new AbortController();
    const replyTo = async ({ id, ...call }: MakerCall): Promise<MakerReply> => {
      if ('address' in call) return { id, answer: await this.visitor.get(call.address, task.look.language) };
      await sink(call.file);
      return { id };
    };
    own.on('message', (call: MakerCall) =>
      replyTo(call).then(
        (reply) => own.postMessage(reply, reply.answer && [reply.answer.bytes.buffer]),
        (error: unknown) => stop.abort(error),
      ),
    );
    try {
      const refused: MakerRefusal | null = await pool.run(
        // The thread knows only the computer's time zone.
        { task: { ...task, look: { ...task.look, timeZone: task.look.timeZone ?? clubTimeZone() } }, port },
        { transferList: [port], signal: stop.signal },
      );
      if (refused) throw siteRefusal(refused, task.type === 'site' && task.mostGames ? { most: task.mostGames } : {});
    } catch (error) {
      throw stop.signal.aborted ? stop.signal.reason : error;
    } finally {
      own.close();
    }
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([...this.pools.values()].map((pool) => pool.destroy()));
  }

  private root(): string {
    const { siteRoot } = this.config;
    if (!siteRoot || !existsSync(join(siteRoot, SCRIPT))) throw siteRefusal('site-not-built');
    return siteRoot;
  }

  private poolFor(type: MakerTask['type']): Piscina {
    const pool =
      this.pools.get(type) ??
      new Piscina({ filename: join(this.root(), SCRIPT), minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS });
    this.pools.set(type, pool);
    return pool;
  }
}
