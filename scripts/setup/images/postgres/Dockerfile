FROM debian:stable-slim
RUN groupadd --system --gid 999 postgres \
  && useradd --system --uid 999 --gid postgres --home-dir /var/lib/postgresql postgres \
  && install -d -o postgres -g postgres -m 1777 /var/lib/postgresql /var/lib/postgresql/data /var/run/postgresql \
  && mkdir /docker-entrypoint-initdb.d
COPY local /usr/local
COPY docker-entrypoint.sh /usr/local/bin/
RUN echo "listen_addresses = '*'" >> "$(pg_config --sharedir)/postgresql.conf.sample"
ENV LANG=C.UTF-8 PG_MAJOR=17 PGDATA=/var/lib/postgresql/data
VOLUME /var/lib/postgresql/data
EXPOSE 5432
STOPSIGNAL SIGINT
ENTRYPOINT ["docker-entrypoint.sh"]
CMD ["postgres"]
