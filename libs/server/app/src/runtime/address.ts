import { createServer } from 'node:net';
import { codeOf, messageOf, OperatorError } from '@scorebook/event-store';

export function listenFault(error: unknown, port: number, host: string): OperatorError {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return new OperatorError(
        `Port ${port} is in use, perhaps by a Scorebook that is still running. Stop that program, or choose another port with --port.`,
      );
    case 'EACCES':
      return new OperatorError(`You may not use port ${port}. Choose one above 1023 with --port.`);
    default:
      return new OperatorError(
        `Cannot listen on ${host} (${messageOf(error)}). Give --host an address of this computer, or 0.0.0.0 for all of them.`,
      );
  }
}

/** Fails before anything slow is done or anything is written. */
export function checkAddress(port: number, host: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const probe = createServer((socket) => socket.destroy());
    probe.once('error', (error) => reject(listenFault(error, port, host)));
    probe.listen(port, host, () => probe.close(() => resolve()));
  });
}
