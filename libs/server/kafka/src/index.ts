export type { KafkaSecurity, KafkaSettings } from './connection';
export { DEFAULT_TOPIC, messageFor, openEnvelope, type Envelope } from './envelope';
export { Relay } from './relay';
export { TopicReader } from './topic-reader';
