stack:
  app: missions
  ready: /health

jwt:
  secret-env: JWT_SECRET
  claims: { permissions: FL }

# RES-01, RES-02 and RES-08 pin known flaws. They fail on the day that the flaw is mended, and are then rewritten.
scenarios:
  - id: RES-01
    name: A failed mission cascade leaves its earlier deletes committed
    covers: [AC-3.3, AC-3.4, AC-10.2]
    timeout: 10s
    steps:
      - sql-file: fixtures/cascade.sql
      - sql: select count(*) from map_objects where mission_id = 1
        expect: { value: 3 }
      - fault: drop-table
        table: media
      - http: DELETE /missions/1
        expect:
          status: 500
          json: { statusCode: 500, message: Internal server error }
      - name: The work before the failure is committed
        sql: select count(*) from map_objects where mission_id = 1
        expect: { value: 0 }
      - name: The work after it never ran
        sql: select count(*) from missions where id = 1
        expect: { value: 1 }
      - logs: missions
        match: Unhandled exception.*relation .*media
        expect: { count: { $gte: 1 } }

  - id: RES-02
    name: A failed waypoint cascade leaves its earlier deletes committed
    covers: [AC-4.6, AC-3.3, AC-10.2]
    timeout: 10s
    steps:
      - sql-file: fixtures/cascade.sql
      - sql: select count(*) from detection where annotation_id = 1
        expect: { value: 2 }
      # This walk reads `media` first, so dropping the table would stop it before it deleted anything.
      - fault: fail-write
        table: media
        statement: delete
      - http: DELETE /missions/1/waypoints/1
        expect: { status: 500 }
      - name: The work before the failure is committed
        sql: select count(*) from detection where annotation_id = 1
        expect: { value: 0 }
      - name: The work after it never ran
        sql: select count(*) from waypoints where id = 1
        expect: { value: 1 }

  - id: RES-03
    name: A second start of the migrator changes nothing
    covers: [AC-6.6, AC-6.4]
    timeout: 60s
    steps:
      - id: before
        sql-file: fixtures/describe-schema.sql
        expect: { value: { $contains: vehicles is_default boolean } }
      - name: The service exits cleanly
        stop: missions
        expect: { exit-code: 0 }
      - name: It starts again
        start: missions
        timeout: 30s
      - name: It logs no error
        logs: missions
        match: "[Ee]rror|[Ee]xception"
        expect: { count: 0 }
      - name: The schema is as it was
        sql-file: fixtures/describe-schema.sql
        expect:
          value: ${{ steps.before.value }}

  - id: RES-04
    name: The legacy tables are dropped once and stay gone
    covers: [AC-6.5, AC-10.5]
    timeout: 60s
    steps:
      - stop: missions
      - sql-file: fixtures/legacy-tables.sql
      - sql: &legacy-tables select num_nonnulls(to_regclass('orthophotos'), to_regclass('gps_corrections'))
        expect: { value: 2 }
      - start: missions
      - name: The first start drops them
        sql: *legacy-tables
        expect: { value: 0 }
      - restart: missions
      - name: They stay gone
        sql: *legacy-tables
        expect: { value: 0 }
      - name: The second start does not miss them
        logs: missions
        match: does not exist
        expect: { count: 0 }

  - id: RES-05
    name: The service exits when the database is down at start-up
    covers: [AC-6.7]
    timeout: 60s
    steps:
      - stop: missions
      - fault: stop
        service: postgres
      - name: It exits with a failure
        start: missions
        until: exit
        timeout: 30s
        expect: { exit-code: { $gt: 0 } }
      - name: It says why
        logs: missions
        match: Cannot start.*(ECONNREFUSED|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|connection timeout)
        expect: { count: { $gte: 1 } }

  - id: RES-06
    name: The service exits when its database does not exist
    covers: [AC-6.8]
    timeout: 60s
    steps:
      - stop: missions
      - fault: drop-database
      - name: It exits with a failure
        start: missions
        until: exit
        timeout: 30s
        expect: { exit-code: { $gt: 0 } }
      - name: It says why
        logs: missions
        match: "3D000"
        expect: { count: { $gte: 1 } }

  - id: RES-07
    name: Rotating JWT_SECRET ends the old tokens
    covers: [AC-5.7]
    timeout: 90s
    steps:
      - id: old
        mint: { permissions: FL }
        ttl: 1h
      - http: GET /vehicles
        auth: ${{ steps.old.token }}
        expect: { status: 200 }
      - restart: missions
        env:
          JWT_SECRET: &rotated rotated-secret-32-chars-min!!!!!
      - name: The old token is refused
        http: GET /vehicles
        auth: ${{ steps.old.token }}
        expect: { status: 401 }
      - id: new
        mint: { permissions: FL }
        secret: *rotated
      - name: A token under the new secret works
        http: GET /vehicles
        auth: ${{ steps.new.token }}
        expect: { status: 200 }

  - id: RES-08
    name: Two requests at once leave two default vehicles
    covers: [AC-1.4]
    timeout: 30s
    steps:
      - sql: insert into vehicles (name, is_default) values ('Original', true)
      - http: POST /vehicles
        json: { name: First in turn, isDefault: true }
      - http: POST /vehicles
        json: { name: Second in turn, isDefault: true }
      - name: One after the other, they leave one default
        sql: &defaults select count(*) from vehicles where is_default
        expect: { value: 1 }
      # The first request clears the default and is held just before its insert, while the second runs from end to end.
      - id: gate
        fault: hold-write
        table: vehicles
        statement: insert
        nth: 1
      - id: held
        http: POST /vehicles
        json: { name: Held, isDefault: true }
        background: true
      - wait: gate
      - name: A rival overtakes the held request
        http: POST /vehicles
        json: { name: Rival, isDefault: true }
        timeout: 5s
        expect: { status: 201 }
      - heal: gate
      - wait: held
        expect: { status: 201 }
      - name: Interleaved, they leave two
        sql: *defaults
        expect: { value: 2 }
