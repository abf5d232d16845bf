import {
  Club,
  configFromEnvironment,
  reportingFaults,
  requireServerDatabase,
  runUntilStopped,
} from '@scorebook/server';

await reportingFaults(async () => {
  const club = await Club.open(requireServerDatabase(), configFromEnvironment(import.meta.url, { pages: false }));
  await club.work({ separate: true });
  console.log('The worker is following the log.');
  await runUntilStopped(club);
});
