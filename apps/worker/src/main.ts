import { Club, reportingFaults, requireServerDatabase, runUntilStopped } from '@scorebook/server';

await reportingFaults(async () => {
  const club = await Club.open(requireServerDatabase());
  await club.work({ separate: true });
  console.log('The worker is following the log.');
  await runUntilStopped(club);
});
