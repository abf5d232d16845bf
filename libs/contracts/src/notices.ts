import { LANGUAGES } from '@scorebook/messages';
import { z } from 'zod';
import { Id, Instant, Name, Person } from './common';
import { ViewPosition } from './live';

/** The most pressing first. */
export const NOTICE_KINDS = ['playing', 'challenge', 'turn', 'result', 'date'] as const;

export const OwnNotice = z
  .object({
    type: z
      .enum(NOTICE_KINDS)
      .describe(
        'A game whose clock is running, a challenge to answer, a turn in any other game, a result to confirm or a proposed date',
      ),
    kind: z.string(),
    variant: z.string(),
    opponents: z.array(Person),
    match: Id.nullable().describe('Null for what is answered in the tournament'),
    tournament: z.object({ id: Id, name: z.string() }).nullable(),
  })
  .meta({ id: 'OwnNotice' });
export type OwnNotice = z.infer<typeof OwnNotice>;

export const OwnNotices = ViewPosition.extend({ items: z.array(OwnNotice).describe('The most pressing first') });
export type OwnNotices = z.infer<typeof OwnNotices>;

export const CalendarState = z.object({ issued: z.boolean() });
export type CalendarState = z.infer<typeof CalendarState>;

export const CalendarLink = z.object({
  path: z.string().describe("Append it to the club's address. It is shown once"),
});
export type CalendarLink = z.infer<typeof CalendarLink>;

const MailAddress = z.string().trim().max(254).regex(z.regexes.html5Email, 'must be an e-mail address');

export const MAIL_TOPICS = ['challenge', 'pairing', 'deadline'] as const;
export type MailTopic = (typeof MAIL_TOPICS)[number];

export const MailChoice = z.object({
  address: MailAddress,
  topics: z.array(z.enum(MAIL_TOPICS)).max(MAIL_TOPICS.length),
  language: z.enum(LANGUAGES),
});
export type MailChoice = z.infer<typeof MailChoice>;

export const OwnMail = z.object({
  available: z.boolean().describe('The club has a mail server'),
  rosterAddress: z.string().nullable().describe('It needs no confirmation'),
  choice: MailChoice.extend({ confirmed: z.boolean() }).nullable(),
});
export type OwnMail = z.infer<typeof OwnMail>;

export const MailCode = z.object({ code: z.string().trim().max(20) });
export type MailCode = z.infer<typeof MailCode>;

export const MAIL_SECURITIES = ['starttls', 'tls', 'none'] as const;

const MailServer = z.object({
  host: z
    .string()
    .trim()
    .regex(/^[a-z\d.:-]{1,253}$/i, 'must be a host name or an IP address'),
  port: z.int().min(1).max(65_535),
  security: z.enum(MAIL_SECURITIES),
  username: Name.nullable(),
  from: MailAddress,
  clubUrl: z
    .url({ protocol: /^https?$/ })
    .max(200)
    .nullable()
    .describe('Where members open the club. Without it, messages have no links'),
});

export const MailServerChange = MailServer.extend({
  password: z
    .string()
    .regex(/^[^\p{Cc}\p{Cs}]{1,500}$/u, 'must not contain control characters')
    .optional()
    .describe('Leave it out to keep the stored one, which is never sent back'),
});
export type MailServerChange = z.infer<typeof MailServerChange>;

export const MAIL_FAULTS = ['connection', 'encryption', 'login', 'sender', 'recipient', 'message'] as const;
export type MailFault = (typeof MAIL_FAULTS)[number];

export const ClubMail = z.object({
  server: MailServer.nullable(),
  subscribers: z.int().describe('Members who have chosen mail'),
  waiting: z.int().describe('Members for whom a message is waiting to be sent'),
  lastAttempt: z.object({ at: Instant, fault: z.enum(MAIL_FAULTS).nullable() }).nullable(),
});
export type ClubMail = z.infer<typeof ClubMail>;

export const TestMail = z.object({ to: MailAddress });
export type TestMail = z.infer<typeof TestMail>;
