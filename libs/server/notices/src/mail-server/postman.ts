import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/event-store';
import type { Language, Message, Wording } from '@scorebook/messages';
import { Texts, Wordings } from '@scorebook/server-kernel';
import { CLUB_NAME } from '@scorebook/server-people';
import type { NodemailerError } from 'nodemailer';
import { noticeText } from '../messages';
import { noticeRefusal } from '../refusals';
import { failureOf, type Failure } from './failure';
import { MailServerEntity, THE_SERVER } from './mail-server.entity';

const ANSWER_MS = 10_000;
/** No attempt takes longer. */
export const ATTEMPT_MS = 45_000;

export interface Letter {
  readonly subject: Message;
  /** Each is a list of lines. */
  readonly paragraphs: readonly (readonly (Message | string)[])[];
}

export interface Posting {
  readonly to: string;
  readonly language: Language;
  write(club: string | Message): Letter;
  /** The same for each attempt, so that a mailbox can drop a second copy. */
  readonly id?: string;
  readonly signal?: AbortSignal;
}

function plainText({ paragraphs }: Letter, wording: Wording): string {
  const worded = (line: Message | string): string => (typeof line === 'string' ? line : wording.format(line));
  return `${paragraphs.map((lines) => lines.map(worded).join('\n')).join('\n\n')}\n`;
}

/** Hands one message to the club's mail server. It is plain text, so no name can be taken for markup. */
@Injectable()
export class Postman {
  constructor(
    private readonly database: Database,
    private readonly texts: Texts,
    private readonly wordings: Wordings,
  ) {}

  server(): Promise<MailServerEntity | null> {
    return this.database.repository(MailServerEntity).findOneBy(THE_SERVER);
  }

  async requireServer(): Promise<MailServerEntity> {
    const server = await this.server();
    if (!server) throw noticeRefusal('no-mail-server');
    return server;
  }

  /** Gives null once the server has taken the message. */
  async send(server: MailServerEntity, { to, language, write, id, signal }: Posting): Promise<Failure | null> {
    const { host, port, security, username, password, sender } = server;
    const [wording, club] = [this.wordings.in(language), await this.texts.get<string>(CLUB_NAME)];
    const letter = write(club ?? noticeText('club'));
    // Imported here, so that a club without mail starts without it.
    const { createTransport } = await import('nodemailer');
    const transport = createTransport({
      host,
      port,
      secure: security === 'tls',
      requireTLS: security === 'starttls',
      ignoreTLS: security === 'none',
      auth: username && password ? { user: username, pass: password } : undefined,
      dnsTimeout: ANSWER_MS,
      connectionTimeout: ANSWER_MS,
      greetingTimeout: ANSWER_MS,
    });
    const failure = await transport
      .sendMail({
        from: { name: club ?? '', address: sender },
        to: { name: '', address: to },
        subject: wording.format(letter.subject),
        text: plainText(letter, wording),
        messageId: id && `<${id}@${sender.split('@')[1]}>`,
        headers: { 'Auto-Submitted': 'auto-generated', 'Content-Language': language },
        signal: AbortSignal.any([AbortSignal.timeout(ATTEMPT_MS), ...(signal ? [signal] : [])]),
      })
      .then(
        () => null,
        (error: NodemailerError) => failureOf(error),
      );
    const attempt = { attemptedAt: new Date(), fault: failure?.fault ?? null };
    if (!signal?.aborted) await this.database.repository(MailServerEntity).update(THE_SERVER, attempt);
    return failure;
  }
}
