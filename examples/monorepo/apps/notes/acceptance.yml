# The library, the compose file and the files named below count as inputs without being listed.
inputs: [../../requirements.txt]

stack:
  ready: /health

jwt:
  secret-env: JWT_SECRET
  claims: { sub: member-1, role: member }

scenarios:
  - id: NOTES-API
    name: The notes API keeps its contract
    steps:
      - openapi-drift: openapi.json
        prefix: /v1
      - bruno: bruno
        environment: local
        prefix: /v1
      - schemathesis: openapi.json
        prefix: /v1
        examples: 20
