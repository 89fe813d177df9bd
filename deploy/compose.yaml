# Not run: only its syntax has been checked. See "Containers" in docs/deploying.md.
name: kindling

x-process: &process
  build: ..
  # In nginx's network, nginx.conf finds the processes on loopback as it does on a host.
  network_mode: service:nginx
  volumes:
    - data:/var/lib/kindling
  depends_on:
    postgres:
      condition: service_healthy
    nginx:
      condition: service_started
      restart: true
  init: true
  restart: unless-stopped
  stop_grace_period: 45s

x-settings: &settings
  HOST: 127.0.0.1
  DATABASE_URL: postgres://kindling:${DB_PASSWORD:?}@postgres/kindling

services:
  first:
    <<: *process
    environment:
      <<: *settings
      PORT: 3001

  second:
    <<: *process
    environment:
      <<: *settings
      PORT: 3002

  nginx:
    image: nginx:1.28
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ${TLS_DIR:?}:/etc/kindling/tls:ro
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: kindling
      POSTGRES_PASSWORD: ${DB_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP, because the server that sets up a new database listens on its socket only.
      test: pg_isready --host 127.0.0.1 --username kindling
      interval: 5s
    restart: unless-stopped

volumes:
  data:
  database:
