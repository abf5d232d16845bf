import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import type { Client, TestClub } from './test-club';

/** A thread cannot run TypeScript. It takes a few seconds, so only the suites that make pages ask for it. */
export async function buildSiteMaker({ siteRoot }: TestClub) {
  await promisify(execFile)(process.execPath, ['tools/build-site.mjs', siteRoot]);
}

/** The text of each file of the zip. */
export async function downloadSite({ url, headers }: Client, query = ''): Promise<Record<string, string>> {
  const response = await fetch(`${url}/api/site/download?${query}`, { headers });
  if (!response.ok) throw new Error(await response.text());
  const files = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
  return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));
}
