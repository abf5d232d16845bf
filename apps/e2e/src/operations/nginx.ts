import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { spawn } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { eventually } from '../browser/reading';
import { ROOT } from '../club-process';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

const infra = (name: string) => readFileSync(join(ROOT, 'infra', name), 'utf8');

/**
 * Runs infra/nginx.conf on loopback, with only its addresses and paths changed. With `tls`, the folder of a certificate,
 * nginx-tls.conf is put where it looks.
 */
export async function startNginx(folder: string, upstreams: readonly string[], tls?: string) {
  const [port, tlsPort] = [await freePort(), await freePort()];
  const site = infra('nginx.conf')
    .replace(/api-(\d):3000/g, (_, number) => upstreams[number - 1]!)
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replace('/etc/nginx', folder)
    .replace('/var/log/nginx', folder);
  if (tls) {
    mkdirSync(join(folder, 'scorebook'));
    const secured = infra('nginx-tls.conf')
      .replace('listen 443', `listen 127.0.0.1:${tlsPort}`)
      .replaceAll('/etc/nginx/scorebook/tls', tls);
    writeFileSync(join(folder, 'scorebook/nginx-tls.conf'), secured);
  }
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  const config = `daemon off; master_process off; pid nginx.pid; events {} http { ${temporary.join(' ')}\n${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), config);

  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { env, stdio: 'inherit' });
  const exited = once(child, 'exit');
  const url = `http://127.0.0.1:${port}`;
  const stop = async () => void (child.kill() && (await exited));
  await Promise.race([
    exited,
    eventually(async () => void (await fetch(`${url}/api/health`, { redirect: 'manual' }))),
  ]).catch(async (error) => {
    await stop();
    throw error;
  });
  return { url, secureUrl: `https://127.0.0.1:${tlsPort}`, stop };
}
