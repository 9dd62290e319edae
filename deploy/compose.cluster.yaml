# Two Octet servers on Redis and PostgreSQL, behind Caddy. Only Caddy can be reached from outside.
name: octet-cluster

x-octet: &octet
  build: ..
  command: --proxy --redis redis://redis --database postgres://octet@postgres/octet
  environment:
    PGPASSWORD: ${OCTET_DATABASE_PASSWORD:?choose a password for the database}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  restart: unless-stopped

services:
  octet-1: *octet
  octet-2: *octet

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: octet
      POSTGRES_PASSWORD: ${OCTET_DATABASE_PASSWORD:?choose a password for the database}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username octet
      interval: 2s
      retries: 30
    volumes: [matches:/var/lib/postgresql/data]
    restart: unless-stopped

  redis:
    image: redis:7
    command: [--save, '']
    healthcheck:
      test: redis-cli ping
      interval: 2s
    restart: unless-stopped

  caddy:
    extends: { file: compose.yaml, service: caddy }
    environment:
      OCTET_SERVERS: octet-1:8808 octet-2:8808

volumes:
  matches:
  certificates:
