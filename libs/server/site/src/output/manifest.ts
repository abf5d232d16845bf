import { createHash } from 'node:crypto';
import { z } from 'zod';

/** It goes out with the site, so that the command can later write over an unpacked zip too. */
export const MANIFEST = 'scorebook-site.json';

/** No part begins with a dot, so a path cannot lead out of the folder. */
const SitePath = z.string().regex(/^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/);

const Stored = z.object({ scorebook: z.literal('site'), files: z.record(SitePath, z.array(z.string())) });

/** By path, the SHA-256 of what was written. While a site is being replaced, a file has the old one and the new. */
export type Manifest = Map<string, readonly string[]>;

export function digestOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function manifestText(files: Manifest): string {
  return `${JSON.stringify({ scorebook: 'site', files: Object.fromEntries(files) })}\n`;
}

/** Null for anything but a manifest. */
export function parseManifest(text: string): Manifest | null {
  try {
    return new Map(Object.entries(Stored.parse(JSON.parse(text)).files));
  } catch {
    return null;
  }
}
