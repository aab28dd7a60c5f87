services:
  missions:
    build: .
    restart: unless-stopped
    ports:
      - "5002:8080"
    environment:
      DATABASE_URL: postgres://missions:${POSTGRES_PASSWORD:-local-db-password}@postgres:5432/azaion
      JWT_SECRET: ${JWT_SECRET:-test-secret-32-chars-min!!!!!!!!!}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: missions
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-local-db-password}
      POSTGRES_DB: azaion
    volumes:
      - postgres-data:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD-SHELL", "pg_isready -h 127.0.0.1 -U missions -d azaion"]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  postgres-data:
