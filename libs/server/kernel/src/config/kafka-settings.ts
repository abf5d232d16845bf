import { DEFAULT_TOPIC, type KafkaSettings } from '@scorebook/kafka';
import type { ClubConfig } from './config';

/** Undefined for a club that does not use Kafka. */
export function kafkaSettingsOf({ kafkaBrokers, kafkaTopic, kafkaSecurity }: ClubConfig): KafkaSettings | undefined {
  return kafkaBrokers && { brokers: kafkaBrokers, topic: kafkaTopic ?? DEFAULT_TOPIC, ...kafkaSecurity };
}
