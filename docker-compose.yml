# A live exchange on PostgreSQL and Redis. docs/scaling.md says how to run it.
services:
  partbook:
    build: .
    init: true
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgresql://partbook:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/partbook
      REDIS_URL: redis://redis:6379
    ports:
      - '127.0.0.1:4000:4000'
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: partbook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'partbook']
      interval: 5s
      retries: 12

  redis:
    image: redis:7
    restart: unless-stopped
    # Redis holds nothing that cannot be lost, so it needs no volume.
    command: ['redis-server', '--save', '']
    healthcheck:
      test: ['CMD', 'redis-cli', 'ping']
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
