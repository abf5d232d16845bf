import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** An authority, and what it has signed: the name `localhost` and the address 127.0.0.1, and the user `scorebook`. */
export function makeCertificates(folder: string) {
  function issue(name: string, cert: string, key: string, ...more: string[]) {
    const request = ['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-days', '2'];
    execFileSync('openssl', [...request, '-subj', `/CN=${name}`, '-out', cert, '-keyout', key, ...more], {
      cwd: folder,
      stdio: 'pipe',
    });
    return { cert: join(folder, cert), key: join(folder, key) };
  }
  const authority = issue('Test authority', 'authority.pem', 'authority.key');
  const signed = ['-CA', authority.cert, '-CAkey', authority.key, '-addext', 'basicConstraints=CA:FALSE'];
  const names = ['-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
  return {
    folder,
    authority: authority.cert,
    stranger: issue('Another authority', 'stranger.pem', 'stranger.key').cert,
    server: issue('localhost', 'fullchain.pem', 'privkey.pem', ...signed, ...names),
    client: issue('scorebook', 'client.pem', 'client.key', ...signed),
  };
}
