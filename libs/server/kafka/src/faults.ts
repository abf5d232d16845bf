import { messageOf } from '@scorebook/event-store';

/** The first that matches an error's message. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/not support.*mechanism|mechanism is not supported/, 'Check KAFKA_SASL_MECHANISM.'],
  [/SASL.*authentication failed/, 'Check KAFKA_SASL_USERNAME and KAFKA_SASL_PASSWORD.'],
  [/alert.*certificate/, 'Check KAFKA_TLS_CERT_FILE and KAFKA_TLS_KEY_FILE.'],
  [/altnames/, 'The broker has to be reached by a name that its certificate has.'],
  [/certificate/, "Check the broker's certificate, and that KAFKA_TLS_CA_FILE names the authority that signed it."],
  [/authoriz/i, "Check the user's rights to the topic and its groups."],
  [
    /TLS|SSL|SASL|Closed connection/,
    "If this lasts, check that KAFKA_TLS and the KAFKA_SASL settings fit the broker's port.",
  ],
];

/** The end of a sentence: the cause in brackets, and the remedy if one is known. kafkajs repeats no password. */
export function describeFault(error: unknown): string {
  const cause = messageOf(error).trim();
  const remedy = REMEDIES.find(([sign]) => sign.test(cause))?.[1];
  return remedy ? `(${cause}). ${remedy}` : `(${cause}).`;
}
