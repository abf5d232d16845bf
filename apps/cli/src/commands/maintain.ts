import { exportClub, issueAdminLinks, rebuildClub, reportingFaults, restoreClub } from '@scorebook/server';
import { describeLocation, locationOf, requireLasting, type DataOptions } from './location';
import { progressOnStderr } from './progress';

export function runExport(options: DataOptions & { readonly out: string; readonly public?: boolean }): Promise<void> {
  return reportingFaults(async () => {
    const location = locationOf(options);
    const { events } = await exportClub(location, options.out, options.public ? 'public' : 'private');
    console.log(`Wrote ${events} events from ${describeLocation(location)} to ${options.out}.`);
    console.log(
      options.public
        ? 'It holds no names, no secrets and no unpublished pairings.'
        : 'Keep it private: it holds names, password hashes and the club’s signing key.',
    );
  });
}

export function runRestore(file: string, options: DataOptions): Promise<void> {
  return reportingFaults(async () => {
    const location = locationOf(options);
    requireLasting(location);
    const events = await restoreClub(location, file, progressOnStderr());
    console.log(
      `Restored ${events} events into ${describeLocation(location)}. Members sign in again with their password or link.`,
    );
  });
}

export function runRebuild(options: DataOptions): Promise<void> {
  return reportingFaults(async () =>
    console.log(`Rebuilt every table from ${await rebuildClub(locationOf(options), progressOnStderr())} events.`),
  );
}

export function runAdminLink(options: DataOptions): Promise<void> {
  return reportingFaults(async () => {
    const links = await issueAdminLinks(locationOf(options));
    console.log(
      "Start the club, and open its address followed by one of these. Each replaces that admin's earlier link.",
    );
    for (const { name, path } of links) console.log(`  ${name ?? 'To create the first admin'}: ${path}`);
  });
}
