import type { KafkaSecurity } from '@scorebook/kafka';

export interface Address {
  readonly host: string;
  readonly port: number;
}

export interface BackupPlan {
  readonly directory: string;
  readonly everyMs: number;
  /** The most files that the directory holds. */
  readonly keep: number;
}

export class ClubConfig {
  /** Its bearer acts as an admin who is no member. */
  readonly adminToken?: string;
  /** The exported web app; without it only the API is served. */
  readonly webRoot?: string;
  /** The built `pairing.worker`. */
  readonly pairingWorker?: string;
  /** The built `apps/site`, which makes the static pages. */
  readonly siteRoot?: string;
  /** The built `list.worker`, which reads rating lists. */
  readonly listWorker?: string;
  /** The built `draughts.worker`, on which the draughts engine searches. */
  readonly draughtsWorker?: string;
  readonly demo?: boolean;
  /** `host:port` each, at least one. Without them nothing uses Kafka. */
  readonly kafkaBrokers?: readonly string[];
  readonly kafkaTopic?: string;
  readonly kafkaSecurity?: KafkaSecurity;
  /** The addresses and ranges whose X-Forwarded-For is believed. */
  readonly trustedProxies?: readonly string[];
  /** The origin that people open, where a proxy stands before the club. */
  readonly publicUrl?: string;
  /** The most event streams that this process keeps open. */
  readonly liveLimit?: number;
  /** Without one the club takes no backups by itself. */
  readonly backups?: BackupPlan;
  /** Of an embedded database. */
  readonly dataDirectory?: string;
  /** No proxy stands before the club, and whoever sits at its computer may set it up and run it from the pages. */
  readonly laptop?: boolean;
  /** It is opened beside the club that this process serves, and leaves the process's time zone alone. */
  readonly aside?: boolean;
}
