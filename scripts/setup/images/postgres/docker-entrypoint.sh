#!/usr/bin/env bash
# Behaves as the documentation of the official `postgres` image describes, temporary socket-only server included.
set -eo pipefail

fail() {
  echo "Error: $*" >&2
  exit 1
}

# setting NAME DEFAULT: exports NAME, from the variable itself or from the file that NAME_FILE points to.
setting() {
  local file=$1_FILE value=${!1}
  if [ -n "${!file}" ]; then
    [ -z "$value" ] || fail "both $1 and $file are set"
    value=$(<"${!file}")
  fi
  export "$1=${value:-$2}"
  unset "$file"
}

sql() {
  PGHOST='' PGHOSTADDR='' psql --no-psqlrc --no-password -v ON_ERROR_STOP=1 -U "$POSTGRES_USER" -d "$POSTGRES_DB" "$@"
}

create_cluster() {
  [ -n "$POSTGRES_PASSWORD" ] || [ "$POSTGRES_HOST_AUTH_METHOD" = trust ] ||
    fail 'Database is uninitialized and superuser password is not specified. Set POSTGRES_PASSWORD.'
  # POSTGRES_INITDB_ARGS holds shell words, quotes and all.
  eval "set -- $POSTGRES_INITDB_ARGS"
  initdb -U "$POSTGRES_USER" --pwfile <(printf '%s\n' "$POSTGRES_PASSWORD") \
    ${POSTGRES_INITDB_WALDIR:+--waldir "$POSTGRES_INITDB_WALDIR"} "$@"
  echo "host all all all ${POSTGRES_HOST_AUTH_METHOD:-scram-sha-256}" >>"$PGDATA/pg_hba.conf"
}

fill_cluster() {
  local -x PGPASSWORD=${PGPASSWORD:-$POSTGRES_PASSWORD}
  PGUSER=$POSTGRES_USER pg_ctl -w -o "$(printf '%q ' "$@" -c listen_addresses= -p "${PGPORT:-5432}")" start
  [ "$POSTGRES_DB" = postgres ] || sql -d postgres -v name="$POSTGRES_DB" <<<'CREATE DATABASE :"name"'
  for script in /docker-entrypoint-initdb.d/*; do
    case $script in
      *.sh) if [ -x "$script" ]; then "$script"; else . "$script"; fi ;;
      *.sql) sql -f "$script" ;;
      *.sql.gz) gunzip -c "$script" | sql ;;
    esac
  done
  pg_ctl -w -m fast stop
  echo 'PostgreSQL init process complete; ready for start up.'
}

case $1 in -*) set -- postgres "$@" ;; esac
[ "$1" = postgres ] || exec "$@"

setting POSTGRES_PASSWORD
setting POSTGRES_USER postgres
setting POSTGRES_DB "$POSTGRES_USER"
setting POSTGRES_INITDB_ARGS

if [ "$(id -u)" = 0 ]; then
  for folder in "$PGDATA" ${POSTGRES_INITDB_WALDIR:+"$POSTGRES_INITDB_WALDIR"}; do
    mkdir -p "$folder"
    chmod 700 "$folder"
    find "$folder" ! -user postgres -exec chown postgres {} +
  done
  HOME=/var/lib/postgresql exec setpriv --reuid postgres --regid postgres --init-groups "$0" "$@"
fi

if [ ! -s "$PGDATA/PG_VERSION" ]; then
  create_cluster
  fill_cluster "${@:2}"
fi
exec "$@"
