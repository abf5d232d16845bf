import type { MailFault } from '@scorebook/contracts';
import { messageOf } from '@scorebook/event-store';
import type { NodemailerError } from 'nodemailer';

const LONGEST_DETAIL = 300;

export interface Failure {
  readonly fault: MailFault;
  /** In the words of the library and the mail server. */
  readonly detail: string;
  /** `server` would hit any message. `refused` is this one's, for good, and `deferred` for now. */
  readonly scope: 'server' | 'deferred' | 'refused';
}

function faultOf({ code, command, message }: NodemailerError): MailFault {
  if (code === 'EAUTH' || code === 'ENOAUTH') return 'login';
  if (code === 'EENVELOPE') return command === 'MAIL FROM' ? 'sender' : 'recipient';
  if (code === 'EMESSAGE') return 'message';
  // A fault in the handshake of port 465 comes as one of the socket.
  return code === 'ETLS' || /certificate|\bSSL\b|\bTLS\b/.test(message) ? 'encryption' : 'connection';
}

export function failureOf(error: NodemailerError): Failure {
  const { responseCode = 0 } = error;
  // 530 asks for a sign-in, whichever command it answers.
  const fault = responseCode === 530 ? 'login' : faultOf(error);
  const own = responseCode >= 500 ? 'refused' : 'deferred';
  const scope = fault === 'recipient' || fault === 'message' ? own : 'server';
  return { fault, scope, detail: messageOf(error).slice(0, LONGEST_DETAIL) };
}
