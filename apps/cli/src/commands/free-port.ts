import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';

export const LOOPBACK = '127.0.0.1';
/** The next ports come before one that the system picks, so that the club's address is the same every evening. */
const NEIGHBOURS = 10;
const HIGHEST_PORT = 65_535;

/** Windows and macOS let a program listen on loopback while another has that port on every address. */
async function isAnswered(port: number): Promise<boolean> {
  if (process.platform === 'linux') return false;
  const socket = connect(port, LOOPBACK);
  return once(socket, 'connect', { signal: AbortSignal.timeout(1000) })
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

async function tryListening(port: number): Promise<number | null> {
  const probe = createServer((socket) => socket.destroy());
  try {
    await once(probe.listen(port, LOOPBACK), 'listening');
    return (probe.address() as AddressInfo).port;
  } catch {
    return null;
  } finally {
    await new Promise((resolve) => probe.close(resolve));
  }
}

/** The first that is free of the `earlier` port, the `usual` one and those after it, or else any. */
export async function freePort(usual: number, earlier?: number): Promise<number> {
  const near = usual === 0 ? [] : Array.from({ length: NEIGHBOURS }, (_, step) => usual + step);
  for (const port of [...(earlier ? [earlier] : []), ...near])
    if (port <= HIGHEST_PORT && (await tryListening(port)) && !(await isAnswered(port))) return port;
  return (await tryListening(0)) ?? usual;
}
