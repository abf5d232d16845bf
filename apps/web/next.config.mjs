import { fileURLToPath } from 'node:url';

/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  trailingSlash: true,
  turbopack: { root: fileURLToPath(new URL('../..', import.meta.url)) },
  // The workspace's own type check covers these files.
  typescript: { ignoreBuildErrors: true },
};
