import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export const LOGIN = { username: 'club', password: 'secret of the post' };

export type Received = Email & { recipients: string[] };

/** A real SMTP server on loopback. It offers STARTTLS with a certificate that nobody trusts. */
export class MailServer {
  received: Received[] = [];
  /** The reply to each attempt at one of these addresses. */
  readonly refusing = new Map<string, number>();
  /** While this is set, a message is taken in but not answered. */
  holding: Promise<unknown> | undefined;
  port = 0;
  private server!: SMTPServer;

  async start() {
    this.server = new SMTPServer({
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth: ({ username, password }, _session, done) =>
        username === LOGIN.username && password === LOGIN.password
          ? done(null, { user: username })
          : done(new Error('Wrong password')),
      onRcptTo: ({ address }, _session, done) => {
        const responseCode = this.refusing.get(address);
        done(responseCode ? Object.assign(new Error(`Not for ${address}`), { responseCode }) : null);
      },
      onData: async (stream, { envelope }, done) => {
        const mail = await PostalMime.parse(await buffer(stream));
        this.received.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
        await this.holding;
        done();
      },
    });
    // A client that distrusts the certificate hangs up in the handshake.
    this.server.on('error', () => {});
    await new Promise<void>((resolve) => this.server.listen(this.port, '127.0.0.1', resolve));
    this.port = (this.server.server.address() as AddressInfo).port;
  }

  stop() {
    return new Promise<void>((resolve) => this.server.close(() => resolve()));
  }

  /** What the club's admin enters for it. */
  get settings() {
    const where = { host: '127.0.0.1', port: this.port, security: 'none' };
    return { ...where, ...LOGIN, from: 'post@club.invalid', clubUrl: 'https://club.invalid' };
  }
}
