import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import pg from 'pg';
import type { EventBody } from '@scorebook/ledger';
import { localCluster } from '@scorebook/local-cluster';
import { ADMIN_TOKEN, PROGRAM } from '../club-process';
import { until } from './until';

export interface Program {
  name: string;
  pid?: number;
  output: string;
  crashes: number;
  start(): Promise<void>;
  signal(signal: NodeJS.Signals): void;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface Node extends Program {
  url: string;
  monitorUrl: string;
}

interface Service {
  program: Program;
  start(): Promise<void>;
}

interface Cluster {
  postgres: Service;
  kafka: { programs: Program[]; start(): Promise<void> };
  apis: [Node, Node];
  workers: [Node, Node];
  variables: { DATABASE_URL: string; KAFKA_BROKERS: string };
  start(): Promise<void>;
  remove(): Promise<void>;
}

export interface LoggedEvent extends EventBody {
  position: number;
  hash: string;
}

export const TOPIC = 'scorebook.events';

const SETTINGS = {
  KAFKA_TOPIC: TOPIC,
  SCOREBOOK_ADMIN_TOKEN: ADMIN_TOKEN,
  SCOREBOOK_WEB_ROOT: '',
  SCOREBOOK_STOCKFISH_DEPTH: '6',
  SCOREBOOK_REVIEW_NICENESS: '0',
};

/** The cluster under test, and the ways to look into it that no client has. */
export class Rig {
  constructor(readonly cluster: Cluster) {}

  static async create() {
    return new Rig(await localCluster({ env: SETTINGS }));
  }

  get nodes() {
    return [...this.cluster.apis, ...this.cluster.workers];
  }

  /** A connection of its own each time, since the server comes and goes. */
  async connected<Value>(work: (client: pg.Client) => Promise<Value>) {
    const client = new pg.Client(this.cluster.variables.DATABASE_URL).on('error', () => {});
    await client.connect();
    return work(client).finally(() => client.end());
  }

  query<Row>(text: string, parameters: unknown[] = []) {
    return this.connected(async (client) => (await client.query(text, parameters)).rows as Row[]);
  }

  async log(after = 0): Promise<LoggedEvent[]> {
    const rows = await this.query<{ position: number; hash: string; body: string }>(
      `SELECT position::integer, hash, body FROM events WHERE position > $1 ORDER BY position`,
      [after],
    );
    return rows.map(({ body, ...place }) => ({ ...JSON.parse(body), ...place }));
  }

  async head() {
    const [head] = await this.query<{ epoch: string; position: number }>(
      `SELECT epoch, position::integer FROM log_head`,
    );
    return head!;
  }

  /** The worker that holds every duty, if one does. */
  async activeWorker() {
    const duties = await this.query<{ owner: string; held: boolean }>(
      `SELECT owner, expires_at > now() AS held FROM duties`,
    );
    return this.cluster.workers.find(({ pid }) =>
      duties.every(({ owner, held }) => held && owner.includes(`:${pid}:`)),
    );
  }

  /** Waits until every projection, process manager and the relay has come as far as the log is now. */
  async caughtUp() {
    const { position } = await this.head();
    await until(`all duties reach position ${position}`, async () => {
      const behind = await this.query(
        `SELECT FROM (SELECT position FROM projection_checkpoints UNION ALL SELECT position FROM process_checkpoints
           UNION ALL SELECT coalesce(max(position), 0) FROM relay_checkpoints) c WHERE position < $1`,
        [position],
      );
      return behind.length === 0;
    });
  }

  /** Every row that is not a lease or a heartbeat. */
  dump() {
    return this.connected(async (client) => {
      const { rows: tables } = await client.query(
        `SELECT tablename FROM pg_tables WHERE schemaname = 'public'
         AND tablename NOT IN ('events', 'duties', 'heartbeat', 'review_workers')`,
      );
      const dump: Record<string, string[]> = {};
      for (const { tablename } of tables) {
        const { rows } = await client.query(`SELECT t::text AS row FROM ${tablename} t ORDER BY 1`);
        dump[tablename] = rows.map(({ row }) => row);
      }
      return dump;
    });
  }

  /** Runs the built command on the cluster's database, and throws if it fails. */
  async scorebook(args: string[], variables: Record<string, string> = {}) {
    const env = { ...process.env, DATABASE_URL: this.cluster.variables.DATABASE_URL, ...variables };
    return (await promisify(execFile)(process.execPath, [PROGRAM, ...args], { env, timeout: 200_000 })).stdout;
  }

  /** How many events an api node has had for its live updates from one source. */
  async liveEvents(source: 'topic' | 'database', { monitorUrl }: Node) {
    const metrics = await (await fetch(`${monitorUrl}/metrics`)).text();
    return Number(new RegExp(`^scorebook_live_events_total{.*source="${source}".*} (\\d+)`, 'm').exec(metrics)![1]);
  }
}
