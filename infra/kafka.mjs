#!/usr/bin/env node
// Starts a throwaway Apache Kafka broker on loopback, and removes it afterwards. It needs Java 17, and Maven once.
//   node infra/kafka.mjs                 prints KAFKA_BROKERS=… and runs until Ctrl+C
//   node infra/kafka.mjs COMMAND [ARGS]  runs the command with KAFKA_BROKERS set
import { kafkaBroker } from './local/kafka-broker.mjs';
import { launch } from './local/launcher.mjs';

await launch(kafkaBroker);
