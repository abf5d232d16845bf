import type { AddressInfo } from 'node:net';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Member } from '@scorebook/contracts';
import { SYSTEM } from '@scorebook/domain';
import { EventStore, LogTail, Subscriptions, type Database, type DatabaseLocation } from '@scorebook/event-store';
import type { ClubConfig } from '@scorebook/server-kernel';
import { LogWatch } from '@scorebook/server-operations';
import { ClubCalendar, Credentials, IssueLink, MEMBERS, Roster } from '@scorebook/server-people';
import { listenFault } from './address';
import { openClubDatabase } from './club-directory';
import { createApi } from './create-api';
import { FEATURES } from './features';
import { KafkaLink } from './kafka-link';
import { ScorebookModule } from './scorebook.module';
import { Worker } from './worker';

import 'reflect-metadata';

const REBUILD_PATIENCE_MS = 60 * 60 * 1000;

export interface SignInLink {
  /** Null for the link that creates the first admin. */
  readonly name: string | null;
  readonly path: string;
}

/** A club that is open on its database. It serves nobody until `listen`, and follows the log only after `work`. */
export class Club {
  readonly commands: CommandBus;
  readonly queries: QueryBus;

  private constructor(
    readonly app: NestFastifyApplication,
    readonly database: Database,
  ) {
    this.commands = app.get(CommandBus);
    this.queries = app.get(QueryBus);
  }

  static async open(location: DatabaseLocation, config: ClubConfig = {}): Promise<Club> {
    const database = await openClubDatabase(location);
    let app: NestFastifyApplication | undefined;
    try {
      app = await createApi(ScorebookModule.on(database, config), config);
      const club = new Club(await app.init(), database);
      const upgrades = FEATURES.upgrades.map((upgrade) => club.app.get(upgrade));
      // Even on a damaged log, since one of them hides children's names.
      for (const upgrade of upgrades) if (!upgrade.appendsEvents) await upgrade.run();
      await app.get(LogWatch).start(location);
      if (!club.damaged && !config.aside) await app.get(ClubCalendar).start();
      if (!club.damaged) for (const upgrade of upgrades) if (upgrade.appendsEvents) await upgrade.run();
      return club;
    } catch (error) {
      await app?.close();
      await database.close();
      throw error;
    }
  }

  /** A club whose log is damaged is served only to be read, and to say what to do. */
  private get damaged(): boolean {
    return this.app.get(EventStore).damage !== null;
  }

  /** A worker that is `separate` from the api serves no player, so its being alive says nothing of outages. */
  work({ separate = false } = {}): Promise<void> {
    const worker = this.app.get(Worker);
    return this.damaged ? worker.keepTablesOnly() : worker.start(!separate);
  }

  /** Gives the port, which the system chooses when asked for 0. */
  async listen(port: number, host: string): Promise<number> {
    if (!this.damaged) await this.app.get(Worker).startServing();
    await this.app.get(LogTail).start();
    this.app.get(KafkaLink).feedLiveUpdates();
    await this.app.listen(port, host).catch((error: unknown) => Promise.reject(listenFault(error, port, host)));
    return (this.app.getHttpServer().address() as AddressInfo).port;
  }

  /** Null once the club has an admin. */
  async setupLink(): Promise<SignInLink | null> {
    if (this.damaged || (await this.admins()).length > 0) return null;
    return { name: null, path: await this.app.get(Credentials).issueSetupLink() };
  }

  /** Replaces the member's personal link. */
  async personalLink({ id, name }: { readonly id: string; readonly name: string }): Promise<SignInLink> {
    return { name, path: (await this.commands.execute(new IssueLink({ actor: SYSTEM }, id))).path };
  }

  async adminLinks(): Promise<SignInLink[]> {
    const setup = await this.setupLink();
    return setup ? [setup] : Promise.all((await this.admins()).map((admin) => this.personalLink(admin)));
  }

  async close(): Promise<void> {
    await this.app.get(LogTail).stop();
    await this.app.close();
    await this.database.close();
  }

  /** After an upgrade the tables may be rebuilt first, which takes longer than a request would wait. */
  private async admins(): Promise<Member[]> {
    await this.app.get(Subscriptions).catchUp([MEMBERS], REBUILD_PATIENCE_MS);
    return this.app.get(Roster).admins();
  }
}
