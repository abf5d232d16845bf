import { codeOf, messageOf, OperatorError } from '../operator-error';

/** The first that matches an error's code and message. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/^28P01|password must be a/, 'Check the user and the password in DATABASE_URL.'],
  [/^28000/, "Check the user and the sslmode in DATABASE_URL against the server's roles and its pg_hba.conf."],
  [/^3D000/, 'Check its name in DATABASE_URL, or create it: createdb --encoding=UTF8 --owner=USER NAME'],
  [/^42501/, 'As its owner, run: GRANT CONNECT ON DATABASE name TO user'],
  [/^53300/, "Raise the server's max_connections, or the connection limit of the user or the database."],
  [/^(22023|42704|42601)/, 'Check the options in DATABASE_URL.'],
  [/does not support SSL/, 'Turn TLS on in the server, or put sslmode=prefer in DATABASE_URL.'],
  [/^ERR_TLS_CERT_ALTNAME/, 'Give DATABASE_URL a host that the certificate names, or sslmode=verify-ca.'],
  [/^CERT_(HAS_EXPIRED|NOT_YET)/, "Renew the server's certificate, and check this computer's clock."],
  [/^ERR_(OSSL|SSL)/, 'Check the files of sslcert and sslkey, and sslpassword, in DATABASE_URL.'],
  [/certificate/, "Name the authority that signed the server's certificate with sslrootcert=FILE in DATABASE_URL."],
];

export function connectionFault(error: unknown): OperatorError {
  const remedy = REMEDIES.find(([sign]) => sign.test(`${codeOf(error)} ${messageOf(error)}`))?.[1];
  const cause = messageOf(error).replace(/^SASL.*password must be a.*/, 'the server asks for a password');
  return new OperatorError(
    `Cannot reach the database (${cause}). ${remedy ?? 'Check DATABASE_URL and that PostgreSQL is running.'}`,
  );
}

/** Whether connecting the other way, with TLS or without it, might go better. */
export function dependsOnTls(error: unknown): boolean {
  return /^28000|SSL|TLS|certificate/.test(`${codeOf(error)} ${messageOf(error)}`);
}
