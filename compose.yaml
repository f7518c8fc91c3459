services:
  watchpost:
    build: .
    restart: unless-stopped
    ports: ['127.0.0.1:8710:8710']
    environment:
      WATCHPOST_CLICKHOUSE: http://watchpost:${CLICKHOUSE_PASSWORD:?choose a password of letters and digits}@clickhouse:8123/watchpost
    depends_on:
      clickhouse: { condition: service_healthy }

  clickhouse:
    image: clickhouse/clickhouse-server:26.7
    restart: unless-stopped
    environment:
      CLICKHOUSE_DB: watchpost
      CLICKHOUSE_USER: watchpost
      CLICKHOUSE_PASSWORD: ${CLICKHOUSE_PASSWORD}
    volumes: ['clickhouse:/var/lib/clickhouse']
    ulimits:
      nofile: 262144
    healthcheck:
      test: ['CMD', 'wget', '-q', '--spider', 'http://127.0.0.1:8123/ping']
      interval: 5s
      retries: 24

volumes:
  clickhouse:
