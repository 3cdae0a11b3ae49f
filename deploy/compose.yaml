# Wordpods for a school. Its settings are in .env, and docs/schools/server.md has the steps.
name: wordpods

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # which rotates its files

x-app: &app
  <<: *service
  # `migrate` builds it for all, so that no service can be left on an older release.
  image: wordpods-local
  pull_policy: never
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes: ["data:/data"]
  env_file: [.env]
  environment:
    WORDPODS_URL: ${WORDPODS_URL:?Set it in .env, as .env.example shows.}
    WORDPODS_TIME_ZONE: ${WORDPODS_TIME_ZONE:?Set it in .env, as .env.example shows.}
    WORDPODS_SECRET_KEY: ${WORDPODS_SECRET_KEY:?Set it in .env, as .env.example shows.}
    DATABASE_URL: postgres://wordpods@postgres:5432/wordpods
    # Apart from the address, so that it may hold any sign.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env, as .env.example shows.}
    REDIS_URL: redis://redis:6379/0
    # No port of the app is published, and the proxy replaces a visitor's X-Forwarded- headers.
    FORWARDED_ALLOW_IPS: "*"
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

services:
  proxy:
    <<: *service
    image: caddy:2.11
    working_dir: /etc/caddy
    command: [sh, start.sh, run]
    environment:
      WORDPODS_URL: ${WORDPODS_URL}
      CERTIFICATE: ${CERTIFICATE:?Set it in .env to public, own or internal.}
    ports: ["80:80", "443:443"]
    volumes: ["./proxy:/etc/caddy:ro", "proxy:/data"]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 10s

  web:
    <<: *app
    command: [serve, --host, 0.0.0.0, --port, "8000"]
    deploy:
      replicas: ${WEB_PROCESSES:-2}
    # It also fails when timers, beat, PostgreSQL or Redis does.
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import *; build_opener(ProxyHandler({})).open("http://127.0.0.1:8000/healthz")
      interval: 10s
      timeout: 5s
      start_period: 60s

  timers:
    <<: *app
    command: [worker, timers]

  reports:
    <<: *app
    command: [worker, reports]

  beat:
    <<: *app
    command: [worker, beat]

  migrate:
    <<: *app
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  # For one command at a time: docker compose run --rm manage status
  manage:
    <<: *app
    command: [help]
    profiles: [manage]
    restart: "no"
    volumes: ["data:/data", "${BACKUP_FOLDER:-/var/backups/wordpods}:/backups"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  postgres:
    <<: *service
    image: postgres:17
    # Its errors would otherwise quote statements and rows, which hold children's names.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: wordpods
      POSTGRES_DB: wordpods
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    stop_signal: SIGINT # SIGTERM would wait for every client to leave
    shm_size: 128mb
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wordpods]
      interval: 3s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7
    command: [redis-server, --save, ""] # it holds nothing that must be kept
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 3s

volumes:
  data:
  postgres:
  proxy:
