import { connect, type Socket } from 'node:net';
import type { ISocketFactory, Kafka } from 'kafkajs';
import { loadKafkaJs } from './load-kafkajs';

export interface KafkaSettings {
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
    const socket = connect({ host, port, noDelay: true }, onConnect).setKeepAlive(true, KEEP_ALIVE_MS);
    this.sockets.add(socket);
    return socket.once('close', () => this.sockets.delete(socket));
  };
}
