services:
  alerts:
    build: .
    ports: ["8000:8000"]
    environment:
      DATABASE_URL: postgres://alerts:alerts-password@db/alerts
      JWT_SECRET: a-development-secret-for-the-alerts-service
    volumes:
      - ../../libs:/libs:ro
      - ../../packages:/packages:ro
    depends_on:
      db: { condition: service_healthy }

  db:
    image: postgres:17
    environment:
      POSTGRES_USER: alerts
      POSTGRES_PASSWORD: alerts-password
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U alerts
      interval: 1s
      retries: 60
