/** A computer's network interfaces, by name. */
export type Interfaces = Record<string, { address: string; family: string; internal: boolean }[] | undefined>;

const EVERY_ADDRESS = ['0.0.0.0', '::'];
const LOOPBACK = /^(localhost|127\..*|::1)$/;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
const SELF_ASSIGNED = /^169\.254\./;
/** By the names that Linux, Windows and macOS give them. */
const WIRELESS = /^(wl|wi-?fi|wireless|en0$|ap\d)/i;
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|tun|tap|utun|wg|tailscale|zt)/i;

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Lower is likelier to be the hall's own network. */
function doubt(name: string, address: string): number {
  if (VIRTUAL.test(name) || SELF_ASSIGNED.test(address)) return 4;
  return (PRIVATE.test(address) ? 0 : 2) + (WIRELESS.test(name) ? 0 : 1);
}

/** Where the computer that serves the club opens it. */
export function ownAddress(host: string, port: number): string {
  return urlOf(EVERY_ADDRESS.includes(host) ? '127.0.0.1' : host, port);
}

/** Where other devices can open a club that listens on `host`, the likeliest first. */
export function hallAddresses(host: string, port: number, interfaces: Interfaces): string[] {
  if (!EVERY_ADDRESS.includes(host)) return LOOPBACK.test(host) ? [] : [urlOf(host, port)];
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ internal, family }) => !internal && family === 'IPv4')
        .map(({ address }) => ({ address, doubt: doubt(name, address) })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => urlOf(address, port));
}
