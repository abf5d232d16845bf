import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { hallAddresses } from '@scorebook/server-hall';
import { OWN_ADDRESS, writeLog } from '@scorebook/server-kernel';
import { changeLaptopSettings, readLaptopSettings } from '../backups/laptop-settings';
import { laptopRefusal } from '../refusals';

const EVERY_ADDRESS = '0.0.0.0';
const REMEMBERED_MS = 12 * 60 * 60_000;

function addressInHall(): string {
  return hallAddresses(EVERY_ADDRESS, 0, networkInterfaces())[0] ?? '';
}

/** Phones get back in after a flat battery. Later, or on another network, the club starts closed. */
export function hostAfterRestart(dataDirectory: string, now = Date.now()): string {
  const { letIn } = readLaptopSettings(dataDirectory);
  const isSameEvening = letIn && now >= letIn.at && now - letIn.at < REMEMBERED_MS;
  return isSameEvening && letIn.address !== '' && letIn.address === addressInHall() ? EVERY_ADDRESS : OWN_ADDRESS;
}

/** After an orderly stop the club starts closed. */
export function forgetLetIn(dataDirectory: string): void {
  if (readLaptopSettings(dataDirectory).letIn) changeLaptopSettings(dataDirectory, { letIn: undefined });
}

/** Moves the club's one listener between loopback and all addresses, so that a closed club has no open port. */
@Injectable()
export class Network implements OnModuleInit {
  private readonly visitors = new Set<Socket>();
  private changing: Promise<unknown> = Promise.resolve();
  private bound: AddressInfo | null = null;

  constructor(private readonly http: HttpAdapterHost) {}

  private get server(): Server {
    return this.http.httpAdapter.getHttpServer();
  }

  /** Where it listens, or did last. */
  get address(): AddressInfo | null {
    return this.bound;
  }

  get isOpen(): boolean {
    return this.bound?.address === EVERY_ADDRESS;
  }

  onModuleInit(): void {
    this.server.on('listening', () => (this.bound = this.server.address() as AddressInfo));
    this.server.on('connection', (socket) => {
      if (socket.localAddress === OWN_ADDRESS) return;
      this.visitors.add(socket.once('close', () => this.visitors.delete(socket)));
    });
  }

  async set(open: boolean, dataDirectory: string): Promise<void> {
    const turn = this.changing.then(() => (open === this.isOpen ? undefined : this.move(open)));
    this.changing = turn.catch(() => {});
    await turn;
    changeLaptopSettings(dataDirectory, { letIn: open ? { at: Date.now(), address: addressInHall() } : undefined });
  }

  private async move(open: boolean): Promise<void> {
    // A club that is stopping must not listen again.
    if (!this.bound || !this.server.listening) return;
    const { port } = this.bound;
    const listen = (host: string): Promise<unknown> => once(this.server.listen(port, host), 'listening');
    this.server.close();
    for (const socket of this.visitors) socket.destroy();
    try {
      await listen(open ? EVERY_ADDRESS : OWN_ADDRESS);
    } catch {
      await listen(OWN_ADDRESS);
      if (open) throw laptopRefusal('port-taken', { port: String(port) });
    }
    writeLog('warn', open ? 'Other devices on the network can now open the club.' : 'Other devices are shut out.');
  }
}
