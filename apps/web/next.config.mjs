import { fileURLToPath } from 'node:url';

const devApi = process.env.SCOREBOOK_DEV_API;

/** In watch mode the API is passed through, uncompressed so that its event stream is not held back. */
const watching = {
  rewrites: async () => [{ source: '/api/:path*', destination: `${devApi}/api/:path*` }],
  skipTrailingSlashRedirect: true,
  compress: false,
  allowedDevOrigins: ['127.0.0.1'],
};

/** @type {import('next').NextConfig} */
export default {
  ...(devApi ? watching : { output: 'export' }),
  trailingSlash: true,
  // Watch mode would otherwise write files of its own into the source tree.
  agentRules: false,
  experimental: { agentUpgrade: false },
  turbopack: { root: fileURLToPath(new URL('../..', import.meta.url)) },
  // The workspace's own type check covers these files.
  typescript: { ignoreBuildErrors: true },
};
