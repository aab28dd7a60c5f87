services:
  web:
    image: node:24-slim
    command: [node, /web/server.mjs]
    init: true
    ports: ["8080:8080"]
    volumes: ["./web:/web:ro"]
