// Node 12 has to parse this file: no ??, no ?. and no await at the top.

/** As `engines` in package.json has it. */
export const SUPPORTED_NODE = 'Node 24.11 or later, 22.13 or 20.19';

export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return major > 24 || minor >= { 20: 19, 22: 13, 24: 11 }[major];
}

export function requireNode() {
  const version = process.versions.node;
  if (isSupportedNode(version)) return;
  console.error(`Scorebook needs ${SUPPORTED_NODE}. This is v${version}: install the current LTS release of Node.`);
  process.exit(2);
}
