inputs: [../../requirements.txt]

stack:
  ready: /health

jwt:
  secret-env: JWT_SECRET
  claims: { sub: member-1, role: member }

scenarios:
  - id: ALERTS-API
    name: The alerts API keeps its contract
    steps:
      - openapi-drift: openapi.json
        command: python -m alerts.openapi
        service: alerts
      - bruno: bruno
        environment: local
        prefix: /alerts/v1
      - schemathesis: openapi.json
        prefix: /alerts/v1
        examples: 10
