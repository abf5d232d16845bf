import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { codeOf, OperatorError } from '@scorebook/event-store';
import type { KafkaSecurity } from '@scorebook/kafka';
import type { Environment } from './environment';

type FileVariable = 'KAFKA_TLS_CA_FILE' | 'KAFKA_TLS_CERT_FILE' | 'KAFKA_TLS_KEY_FILE';

/** The value is not repeated, since it may be the key itself in place of its file's name. */
function readPem(environment: Environment, name: FileVariable): string | undefined {
  const path = environment[name];
  if (!path) return undefined;
  try {
    const pem = readFileSync(path, 'utf8');
    if (name !== 'KAFKA_TLS_KEY_FILE') new X509Certificate(pem);
    return pem;
  } catch (error) {
    throw new OperatorError(`${name} must name a PEM file that can be read (${codeOf(error)}).`);
  }
}

function tlsOf(environment: Environment): KafkaSecurity['tls'] {
  const tls = {
    ca: readPem(environment, 'KAFKA_TLS_CA_FILE'),
    cert: readPem(environment, 'KAFKA_TLS_CERT_FILE'),
    key: readPem(environment, 'KAFKA_TLS_KEY_FILE'),
  };
  try {
    createSecureContext(tls);
  } catch {
    throw new OperatorError('KAFKA_TLS_KEY_FILE must hold the key of KAFKA_TLS_CERT_FILE, with no passphrase.');
  }
  return tls;
}

/** Reads the files, so that a wrong one stops the start. */
export function kafkaSecurityOf(environment: Environment): KafkaSecurity {
  const { KAFKA_SASL_MECHANISM: mechanism, KAFKA_SASL_USERNAME: username, KAFKA_SASL_PASSWORD: password } = environment;
  return {
    tls: environment.KAFKA_TLS === 'true' ? tlsOf(environment) : undefined,
    sasl: mechanism && username && password ? { mechanism, username, password } : undefined,
  };
}
