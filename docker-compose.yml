# AroundU in production, on one port. docs/deployment.md explains it. Settings go in `.env`.
name: aroundu

# Docker's default keeps every line until the disk is full.
x-logging: &logging
  driver: json-file
  options: {max-size: 20m, max-file: "5"}

x-app: &app
  build: .
  logging: *logging
  env_file:
    - path: .env
      required: false
  environment:
    SECRET_KEY: ${SECRET_KEY:?set SECRET_KEY in .env}
    ALLOWED_HOSTS: ${ALLOWED_HOSTS:?set ALLOWED_HOSTS in .env}
    DATABASE_URL: ${DATABASE_URL:-postgresql://aroundu@postgres/aroundu}
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    REDIS_URL: ${REDIS_URL:-redis://redis:6379/0}
    TRUSTED_PROXIES: 172.28.0.2,${TRUSTED_PROXIES:-}
    METRICS_DIR: /var/lib/aroundu/metrics
    STORAGE_URL: ${STORAGE_URL:-file:///var/lib/aroundu/photos}
  volumes:
    # Shared, so that /metrics on any web process counts what every process did.
    - metrics:/var/lib/aroundu/metrics
    - photos:/var/lib/aroundu/photos
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  # Longer than a request or a Wolt lookup may take.
  stop_grace_period: 45s
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_started}

x-timing: &timing
  interval: 10s
  timeout: 5s
  retries: 3
  start_period: 30s

x-answers: &answers
  <<: *timing
  test:
    - CMD
    - python
    - -c
    - import urllib.request; urllib.request.urlopen("http://127.0.0.1:8000/healthz", timeout=4)

x-alive: &alive
  <<: *timing
  test: [CMD-SHELL, "find /tmp/alive -mmin -1 | grep -q ."]

services:
  postgres:
    # For a later major version, follow docs/upgrading.md: the volume must change too.
    image: postgres:17
    logging: *logging
    command: [postgres, -c, max_connections=200, -c, shared_buffers=1GB, -c, random_page_cost=1.1]
    environment:
      POSTGRES_USER: aroundu
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256mb
    restart: unless-stopped
    stop_grace_period: 60s
    healthcheck:
      <<: *timing
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, aroundu]

  redis:
    image: redis:8
    logging: *logging
    # Evicting would drop parts of the index or the queue. Nothing here needs to be saved.
    command: [redis-server, --maxmemory-policy, noeviction, --save, "", --appendonly, "no"]
    restart: unless-stopped
    healthcheck:
      <<: *timing
      test: [CMD, redis-cli, ping]

  migrate:
    <<: *app
    command: [aroundu, migrate, --noinput]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  web:
    <<: *app
    command: [aroundu, web, --host, 0.0.0.0, --port, "8000", --workers, "${WEB_WORKERS:-2}"]
    healthcheck: *answers

  sockets:
    <<: *app
    command: [aroundu, sockets, --host, 0.0.0.0, --port, "8000"]
    ulimits: {nofile: 65536}
    healthcheck: *answers

  worker:
    <<: *app
    command: [aroundu, worker, --queue, default, --alive-file, /tmp/alive]
    healthcheck: *alive

  wolt-worker:
    <<: *app
    command: [aroundu, worker, --queue, wolt, --alive-file, /tmp/alive]
    healthcheck: *alive

  beat:
    <<: *app
    command: [aroundu, beat, --alive-file, /tmp/alive]
    healthcheck: *alive

  proxy:
    image: nginx:1.30-alpine
    logging: *logging
    user: nginx
    volumes: ["./deploy/nginx.conf:/etc/nginx/nginx.conf:ro"]
    ports: ["${LISTEN:-127.0.0.1:8000}:8080"]
    networks:
      # A fixed address, so that the application can trust this container and no other.
      default: {ipv4_address: 172.28.0.2}
    ulimits: {nofile: 65536}
    restart: unless-stopped
    stop_grace_period: 30s
    depends_on:
      web: {condition: service_healthy}
      sockets: {condition: service_healthy}
    healthcheck:
      <<: *timing
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]

networks:
  default:
    ipam:
      config:
        - {subnet: 172.28.0.0/24, gateway: 172.28.0.1, ip_range: 172.28.0.128/25}

volumes:
  metrics:
  photos:
  postgres:
