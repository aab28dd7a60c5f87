# The peers' additions to the missions stack: free ports, a reachable database, and an exit that can be seen.
services:
  missions:
    restart: "no"
    ports: !override ["127.0.0.1::8080"]
  postgres:
    ports: ["127.0.0.1::5432"]
