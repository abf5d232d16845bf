import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { EventStore } from '@scorebook/event-store';
import { Wordings, writeLog } from '@scorebook/server-kernel';
import { Listeners } from '@scorebook/server-live';
import { Backups, Metrics, openMonitor, Orders, Readiness, Traffic, type Order } from '@scorebook/server-operations';
import { MemberEntity } from '@scorebook/server-people';
import type { Club } from './club';
import { readEnvironment, type Environment } from './environment';

/** Of the time allowed for a shutdown, the share that requests get. The rest is for closing the database. */
const REQUESTS_SHARE = 0.5;

/** SIGHUP is a terminal's window being closed, on Windows too, and SIGBREAK is its Ctrl+Break. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

let stopSignal: Promise<Order> | undefined;

/** The listeners stay, since a terminal and npm each pass the same Ctrl+C on, and a restore opens a second club. */
function signalled(): Promise<Order> {
  return (stopSignal ??= new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, () => resolve({ type: 'stop' }));
    // Writing to a terminal that has gone fails, which must not end the process before the club has closed.
    for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
  }));
}

/** It is never cleared, so it also ends a process that something holds open after the club has closed. */
function limitShutdown({ SCOREBOOK_SHUTDOWN_SECONDS: seconds }: Environment): void {
  setTimeout(() => {
    writeLog('fatal', `The shutdown took over ${seconds} s and was cut short. Every confirmed action is kept.`);
    process.exit(1);
  }, 1000 * seconds).unref();
}

async function shutDown(club: Club, { SCOREBOOK_SHUTDOWN_SECONDS: seconds }: Environment): Promise<void> {
  club.app.get(Listeners).endAll();
  const cutOff = await club.app.get(Traffic).drain(1000 * seconds * REQUESTS_SHARE);
  if (cutOff > 0) writeLog('warn', `${cutOff} request(s) did not finish in time and were cut off.`);
  await club.close();
}

/** Runs `start`, and resolves when the club has closed on a signal or an admin's order. */
export async function runUntilStopped(club: Club, start: () => Promise<void>): Promise<Order> {
  const environment = readEnvironment();
  const { SCOREBOOK_MONITOR_HOST: host, SCOREBOOK_MONITOR_PORT: port } = environment;
  const readiness = club.app.get(Readiness);
  let monitor: Server | undefined;
  let order: Order | undefined;
  readiness.willing = false;
  try {
    // Before the start, which may rebuild tables for long enough to fail a liveness probe.
    if (port !== undefined)
      monitor = await openMonitor({ host, port }, readiness, club.app.get(Metrics), club.app.get(Wordings).in('en'));
    // A start that fails on a damaged log ends with that, and not with the query that met it.
    await start().catch((error: unknown) => Promise.reject(club.app.get(EventStore).damage ?? error));
    readiness.willing = true;
    await club.app.get(Backups).start();
    const end = await Promise.race([signalled(), club.app.get(Orders).given, club.database.crashed]);
    readiness.willing = false;
    if (end instanceof Error) throw end;
    order = end;
    writeLog('info', 'Stopping.');
    // A load balancer needs this long to see that the node is no longer ready.
    await sleep(1000 * environment.SCOREBOOK_DRAIN_SECONDS);
  } finally {
    if (order?.type !== 'swap') limitShutdown(environment);
    await shutDown(club, environment).finally(() => monitor?.close().closeAllConnections());
  }
  writeLog('info', 'Stopped.');
  return order;
}

/** For a process whose output is a log, where the set-up link must not go. */
export async function noteMissingAdmin(club: Club): Promise<void> {
  // The table as it stands, since an api node may start before any worker.
  if (!(await club.database.repository(MemberEntity).existsBy({ role: 'admin' })))
    writeLog('warn', 'The club has no admin yet. "scorebook admin-link" prints the link that creates one.');
}
