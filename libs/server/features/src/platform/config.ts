export class ClubConfig {
  /** Its bearer acts as an admin who is no member. */
  readonly adminToken?: string;
  /** The exported web app; without it only the API is served. */
  readonly webRoot?: string;
  /** The built `pairing.worker`. */
  readonly pairingWorker?: string;
  readonly demo?: boolean;
}
