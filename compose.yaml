# Two game processes behind HAProxy, on PostgreSQL and Redis. See docs/hosting.md.
name: wildmere

x-game: &game
  build: .
  init: true
  restart: unless-stopped
  # Every awake world is saved before a process exits.
  stop_grace_period: 2m
  environment:
    WILDMERE_DATABASE: postgres://wildmere:${DATABASE_PASSWORD:?Put DATABASE_PASSWORD=letters-and-digits in .env}@postgres/wildmere
    WILDMERE_REDIS: redis://redis
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  proxy:
    image: haproxy:lts-alpine
    restart: unless-stopped
    ports:
      - "${LISTEN:-127.0.0.1:2567}:2567"
    volumes:
      - ./deploy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro

  one:
    <<: *game
    command: --name one --advertise http://one:2567 --trust-proxy 1

  two:
    <<: *game
    command: --name two --advertise http://two:2567 --trust-proxy 1

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: wildmere
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - worlds:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since the server that the image starts for its set-up listens only on a socket.
      test: pg_isready --host 127.0.0.1 --username wildmere
      interval: 2s
      retries: 60

  redis:
    image: redis:7-bookworm
    restart: unless-stopped
    # Nothing in it has to last.
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: redis-cli ping
      interval: 2s
      retries: 60

volumes:
  worlds:
