# Checks the migrator, start-up without a database and recovery from an outage. It needs no suite file.
name: resilience

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

jobs:
  resilience:
    permissions:
      contents: read
    uses: org/acceptance/.github/workflows/resilience.yml@v1
    with:
      # Change these two: the path that says that the app is ready, and a request that uses its database.
      ready: /health
      request: GET /items
      # To check the rotation of the JWT secret too:
      # jwt: "secret-env: JWT_SECRET"
