services:
  watchpost:
    build: .
    restart: unless-stopped
    init: true
    # Longer than the collector takes to finish its uploads. Docker's own 10 s is not.
    stop_grace_period: 30s
    ports: ['127.0.0.1:8710:8710']
    environment:
      WATCHPOST_CLICKHOUSE: http://watchpost:${CLICKHOUSE_PASSWORD:?choose a password of letters and digits}@clickhouse:8123/watchpost
      # Each of these comes from the shell or from .env, and is otherwise left unset.
      WATCHPOST_PUBLIC_URL:
      WATCHPOST_TRUST_PROXY:
      WATCHPOST_API_TOKEN:
      WATCHPOST_ADMIN_PASSWORD:
      WATCHPOST_OIDC_ISSUER:
      WATCHPOST_OIDC_CLIENT_ID:
      WATCHPOST_OIDC_CLIENT_SECRET:
      WATCHPOST_OIDC_DOMAINS:
      WATCHPOST_OIDC_TRUST_EMAIL:
      WATCHPOST_OIDC_GROUPS:
      WATCHPOST_OIDC_GROUPS_CLAIM:
      WATCHPOST_OIDC_SCOPES:
      WATCHPOST_OIDC_ROLE:
      WATCHPOST_OIDC_PROJECTS:
      WATCHPOST_OIDC_NAME:
      WATCHPOST_RATE_LIMIT:
      WATCHPOST_MAX_DISK:
      WATCHPOST_LOCATION_FILE:
      WATCHPOST_LOCATION_HEADERS:
      WATCHPOST_CONTENT:
      WATCHPOST_NO_SITE:
      WATCHPOST_SITE:
      HTTPS_PROXY:
      HTTP_PROXY:
      NO_PROXY:
      https_proxy:
      http_proxy:
      no_proxy:
      NODE_EXTRA_CA_CERTS:
    volumes: ['backups:/backups']
    depends_on:
      clickhouse: { condition: service_healthy }

  clickhouse:
    image: clickhouse/clickhouse-server:26.7
    restart: unless-stopped
    stop_grace_period: 60s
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
  backups:
  clickhouse:
