import type { IncomingMessage } from 'node:http';
import type { ClubConfig } from '../config/config';

export const OWN_ADDRESS = '127.0.0.1';

const OWN_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;
const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip)$/;

/**
 * Whether a request comes from a browser on the laptop itself. The Host keeps out a page whose name has been pointed at
 * loopback. A proxy on the laptop shows by its headers or, like nginx by default, by closing each connection.
 */
export function isAtLaptop({ socket, headers, httpVersion }: IncomingMessage, { laptop }: ClubConfig): boolean {
  return (
    laptop === true &&
    socket.localAddress === OWN_ADDRESS &&
    socket.remoteAddress === OWN_ADDRESS &&
    OWN_HOST.test(headers.host ?? '') &&
    httpVersion === '1.1' &&
    headers.connection !== 'close' &&
    !Object.keys(headers).some((name) => PROXY_HEADER.test(name))
  );
}
