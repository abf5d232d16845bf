# From the project's root: POSTGRES_PASSWORD=... docker compose -f infra/compose.yaml up --build -d
name: scorebook

x-environment: &environment
  DATABASE_URL: postgres://scorebook:${POSTGRES_PASSWORD:?set it to letters and digits}@postgres:5432/scorebook
  KAFKA_BROKERS: kafka:9092
  TZ: ${TZ:-UTC}
  SCOREBOOK_MONITOR_HOST: 0.0.0.0
  SCOREBOOK_MONITOR_PORT: '9464'
  SCOREBOOK_SHUTDOWN_SECONDS: '20'

x-node: &node
  build: { context: .., dockerfile: infra/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 30s
  # Not on Kafka, since play goes on without it.
  depends_on:
    postgres: { condition: service_healthy }

x-api: &api
  <<: *node
  command: [dist/api/main.mjs]
  environment:
    <<: *environment
    HOST: 0.0.0.0
    PORT: '3000'
    SCOREBOOK_PUBLIC_URL: ${SCOREBOOK_PUBLIC_URL:-http://localhost:8080}
    SCOREBOOK_TRUSTED_PROXIES: 172.29.0.2

x-worker: &worker
  <<: *node
  command: [dist/worker/main.mjs]
  environment: *environment

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: scorebook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to letters and digits}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, which the image keeps shut until it has made the database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=scorebook]
      interval: 2s
      retries: 30

  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: '1'
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: '1'
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: '1'
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: '1'
      # Or a consumer could create the topic, with the broker's settings in place of the club's.
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: [kafka:/var/lib/kafka/data]

  api-1: *api
  api-2: *api
  worker-1: *worker
  worker-2: *worker

  proxy:
    image: nginx:1.28
    restart: unless-stopped
    ports: ['${SCOREBOOK_PUBLISH:-127.0.0.1:8080}:80']
    volumes: [./nginx.conf:/etc/nginx/conf.d/default.conf:ro]
    networks:
      default: { ipv4_address: 172.29.0.2 }
    # nginx looks names up once, so it restarts when an api container is replaced.
    depends_on:
      api-1: { condition: service_healthy, restart: true }
      api-2: { condition: service_healthy, restart: true }

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.0.0/24, ip_range: 172.29.0.128/25, gateway: 172.29.0.1 }]

volumes:
  postgres:
  kafka:
