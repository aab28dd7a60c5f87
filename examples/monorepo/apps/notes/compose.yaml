services:
  notes:
    build: .
    ports: ["8000:8000"]
    environment:
      DATABASE_URL: postgres://notes:notes-password@db/notes
      JWT_SECRET: a-development-secret-for-the-notes-service
    volumes:
      - ../../libs:/libs:ro
      - ../../packages:/packages:ro
    depends_on:
      db: { condition: service_healthy }

  db:
    image: postgres:17
    environment:
      POSTGRES_USER: notes
      POSTGRES_PASSWORD: notes-password
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U notes
      interval: 1s
      retries: 60
