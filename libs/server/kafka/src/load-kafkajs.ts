import type * as KafkaJs from 'kafkajs';

let loaded: Promise<typeof KafkaJs> | undefined;

async function load(): Promise<typeof KafkaJs> {
  // kafkajs 2.2.4 re-arms a timer every millisecond on each connection, even with nothing queued (its issue 1704).
  const { prototype } = (await import('kafkajs/src/network/requestQueue/index.js')).default;
  const schedule = prototype.scheduleCheckPendingRequests;
  prototype.scheduleCheckPendingRequests = function (): void {
    if (this.pending.length > 0) schedule.call(this);
  };
  return (await import('kafkajs')).default;
}

/** Only a club that has brokers pays for loading it. */
export function loadKafkaJs(): Promise<typeof KafkaJs> {
  return (loaded ??= load());
}
