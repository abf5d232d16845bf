import type { Admin, Cluster, Kafka } from 'kafkajs';
import { openEnvelope } from './envelope';
import { loadKafkaJs } from './load-kafkajs';
import type { Extent } from './marks';

const SAMPLE_BYTES = 256 * 1024;
const READ_UNCOMMITTED = 0;

export interface Retention {
  /** The least time for which a message stays: Infinity for ever, and 0 if that cannot be told. */
  readonly keptMs: number;
  readonly compacted: boolean;
}

interface Fetched {
  readonly responses: readonly {
    readonly partitions: readonly {
      readonly messages: readonly { offset: string; value: Buffer | null; isControlRecord?: boolean }[];
    }[];
  }[];
}

const typeOf = (error: unknown): string | undefined => (error as { type?: string }).type;

/** kafkajs reads at an offset only for a member of a group. Its connections can, and are shown only to an assigner. */
async function clusterOf(kafka: Kafka): Promise<Cluster> {
  const { PartitionAssigners } = await loadKafkaJs();
  return new Promise((found) =>
    kafka.consumer({
      groupId: 'never-joined',
      allowAutoTopicCreation: false,
      readUncommitted: true,
      partitionAssigners: [(parts) => (found(parts.cluster), PartitionAssigners.roundRobin(parts))],
    }),
  );
}

/** Looks at the topic as it is, and changes nothing. */
export class TopicView {
  private constructor(
    private readonly topic: string,
    private readonly admin: Admin,
    private readonly cluster: Cluster,
  ) {}

  static async on(kafka: Kafka, admin: Admin, topic: string): Promise<TopicView> {
    return new TopicView(topic, admin, await clusterOf(kafka));
  }

  /** Learns the partitions and their leaders anew. */
  async refresh(): Promise<void> {
    await this.cluster.connect();
    await this.cluster.addTargetTopic(this.topic);
    await this.cluster.refreshMetadata();
  }

  close(): Promise<void> {
    return this.cluster.disconnect();
  }

  /** By partition. */
  ends(): Promise<number[]> {
    return this.offsets(false);
  }

  async extents(): Promise<Extent[]> {
    await this.refresh();
    const starts = await this.offsets(true);
    return (await this.ends()).map((end, partition) => ({ start: starts[partition] ?? 0, end }));
  }

  /**
   * The epochs of some messages from an offset on, with null for what is no event. None if they are compressed in a way
   * that kafkajs cannot read.
   */
  async epochsFrom(partition: number, offset: number): Promise<(string | null)[]> {
    const [nodeId = ''] = Object.keys(this.cluster.findLeaderForPartitions(this.topic, [partition]));
    const broker = await this.cluster.findBroker({ nodeId });
    const partitions = [{ partition, fetchOffset: String(offset), maxBytes: SAMPLE_BYTES }];
    const { responses }: Fetched = await broker
      .fetch({ isolationLevel: READ_UNCOMMITTED, maxWaitTime: 0, topics: [{ topic: this.topic, partitions }] })
      .catch((error: Error) => (/compression/i.test(error.message) ? { responses: [] } : Promise.reject(error)));
    return (responses[0]?.partitions[0]?.messages ?? [])
      .filter((message) => Number(message.offset) >= offset && !message.isControlRecord)
      .map(({ value }) => openEnvelope(value)?.epoch ?? null);
  }

  async retention(): Promise<Retention> {
    const { ConfigResourceTypes } = await loadKafkaJs();
    const asked = { includeSynonyms: false, resources: [{ type: ConfigResourceTypes.TOPIC, name: this.topic }] };
    const described = await this.admin
      .describeConfigs(asked)
      .catch((error: unknown) => (typeOf(error) === 'TOPIC_AUTHORIZATION_FAILED' ? null : Promise.reject(error)));
    const setting = (name: string): string =>
      described?.resources[0]?.configEntries.find(({ configName }) => configName === name)?.configValue ?? '';
    const keptMs = Number(setting('retention.ms'));
    return {
      keptMs: setting('retention.bytes') !== '-1' ? 0 : keptMs < 0 ? Infinity : keptMs,
      compacted: setting('cleanup.policy').includes('compact'),
    };
  }

  private async offsets(fromBeginning: boolean): Promise<number[]> {
    const ask = async (): Promise<number[]> => {
      const known = this.cluster.findTopicPartitionMetadata(this.topic);
      const partitions = known.map(({ partitionId }) => ({ partition: partitionId }));
      const [answer] = await this.cluster.fetchTopicsOffset([{ topic: this.topic, partitions, fromBeginning }]);
      if (!answer || answer.partitions.length < known.length) throw new Error('A partition has no leader');
      return answer.partitions.sort((a, b) => a.partition - b.partition).map(({ offset }) => Number(offset));
    };
    // A leader may have moved.
    return ask().catch(() => this.refresh().then(ask));
  }
}
