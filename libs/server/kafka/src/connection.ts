import { connect, isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import type { ISocketFactory, Kafka, SASLOptions } from 'kafkajs';
import { loadKafkaJs } from './load-kafkajs';

export interface KafkaSecurity {
  /** In PEM. Without `ca`, the authorities that Node trusts. */
  readonly tls?: { readonly ca?: string; readonly cert?: string; readonly key?: string };
  readonly sasl?: {
    readonly mechanism: 'plain' | 'scram-sha-256' | 'scram-sha-512';
    readonly username: string;
    readonly password: string;
  };
}

export interface KafkaSettings extends KafkaSecurity {
  readonly brokers: readonly string[];
  readonly topic: string;
}

const CONNECT_MS = 5000;
const REQUEST_MS = 20_000;
const KEEP_ALIVE_MS = 10_000;

/**
 * One attempt at working with the brokers. After any fault it is ended and another is made, since kafkajs's own
 * recovery can stop silently or outlast a shutdown.
 */
export class Connection {
  private readonly sockets = new Set<Socket>();
  private ended = false;

  constructor(private readonly settings: KafkaSettings) {}

  async client(): Promise<Kafka> {
    const { Kafka, logLevel } = await loadKafkaJs();
    return new Kafka({
      clientId: 'scorebook',
      brokers: [...this.settings.brokers],
      // A copy, since kafkajs writes to it.
      sasl: this.settings.sasl && ({ ...this.settings.sasl } as SASLOptions),
      connectionTimeout: CONNECT_MS,
      requestTimeout: REQUEST_MS,
      retry: { retries: 2, initialRetryTime: 100 },
      logLevel: logLevel.NOTHING,
      socketFactory: this.openSocket,
    });
  }

  /** Fails whatever is under way, and whatever is tried later. */
  end(): void {
    this.ended = true;
    for (const socket of this.sockets) socket.destroy(new Error('The connection was ended'));
  }

  private readonly openSocket: ISocketFactory = ({ host, port, onConnect }) => {
    if (this.ended) throw new Error('The connection was ended');
    const { tls } = this.settings;
    const socket = tls
      ? connectTls({ host, port, servername: isIP(host) ? undefined : host, ...tls }, onConnect)
      : connect({ host, port }, onConnect);
    socket.setNoDelay().setKeepAlive(true, KEEP_ALIVE_MS);
    this.sockets.add(socket);
    return socket.once('close', () => this.sockets.delete(socket));
  };
}
