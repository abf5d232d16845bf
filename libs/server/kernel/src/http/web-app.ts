import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';

const INLINE_SCRIPT = /<script(?![^>]*\bsrc=)[^>]*>(.*?)<\/script>/gs;

/** A static export starts each page with inline scripts. They are allowed by hash, so no other inline script is. */
function inlineScriptHashes(page: string): string[] {
  const scripts = [...page.matchAll(INLINE_SCRIPT)].map(([, script = '']) => script);
  return [...new Set(scripts)].map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
}

function pagePolicy(page: string): string {
  return [
    `default-src 'self'`,
    ['script-src', `'self'`, ...inlineScriptHashes(page)].join(' '),
    `style-src 'self'`,
    `style-src-attr 'unsafe-inline'`,
    `img-src 'self' data:`,
    `object-src 'none'`,
    `base-uri 'none'`,
    `form-action 'self'`,
    `frame-ancestors 'none'`,
  ].join('; ');
}

/** By file. One policy for all pages would pass the 4 kB of headers that nginx takes by default. */
function pagePolicies(root: string): Map<string, string> {
  const pages = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.html'));
  return new Map(pages.map((page) => [page.replaceAll(sep, '/'), pagePolicy(readFileSync(join(root, page), 'utf8'))]));
}

export const COMMON_HEADERS = {
  'content-security-policy': `default-src 'none'; frame-ancestors 'none'`,
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
} as const;

export function setCommonHeaders(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (_, reply, done) => {
    void reply.headers(COMMON_HEADERS);
    done();
  });
}

export function serveWebApp(app: NestFastifyApplication, root: string): void {
  const fastify = app.getHttpAdapter().getInstance();
  const [policies, otherPolicy] = [pagePolicies(root), pagePolicy('')];
  const notFoundPage = readFileSync(join(root, '404.html'));
  app.useStaticAssets({ root, redirect: true, cacheControl: false, preCompressed: true });
  // No onSend hook may be async: the plugin does not wait for its redirect, which would then be sent twice.
  fastify.addHook('onSend', ({ url, method, params }, reply, payload, done) => {
    if (url.startsWith('/api/')) return done(null, payload);
    const lost = reply.statusCode === 404 && method === 'GET';
    const hashed = url.startsWith('/_next/static/') && !lost;
    void reply.header('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    const file = lost
      ? '404.html'
      : ((params as { '*'?: string } | undefined)?.['*'] ?? '').replace(/(?<=^|\/)$/, 'index.html');
    if (!hashed) void reply.header('content-security-policy', policies.get(file) ?? otherPolicy);
    if (lost) void reply.type('text/html; charset=utf-8');
    done(null, lost ? notFoundPage : payload);
  });
}
