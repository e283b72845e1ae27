# PostgreSQL with Patroni, pgBackRest and PgBouncer. Instances, archive servers and backup Jobs all run this image,
# because both ends of pgBackRest's protocol must be the same version.
ARG BASE=docker.io/library/debian:trixie-slim
FROM ${BASE}

# The accounts come first so that their ids do not depend on the order in which packages install.
RUN groupadd --gid 5432 postgres \
 && useradd --uid 5432 --gid 5432 --home-dir /tmp --no-create-home --shell /bin/bash postgres \
 && groupadd --gid 5433 howdah_monitor \
 && useradd --uid 5433 --gid 5433 --home-dir / --no-create-home --shell /usr/sbin/nologin howdah_monitor \
 && mkdir -p /etc/postgresql-common \
 && echo 'create_main_cluster = false' >/etc/postgresql-common/createcluster.conf \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
      --option Dpkg::Options::=--force-confold \
      postgresql-17 postgresql-17-pgvector patroni python3-kubernetes pgbackrest pgbouncer \
      prometheus-postgres-exporter prometheus-pgbouncer-exporter python3-prometheus-client python3-pythonjsonlogger \
      ca-certificates jq tini \
 && echo 'auth_modules: {}' >/etc/howdah-exporter.yaml \
 && localedef --inputfile=en_US --charmap=UTF-8 en_US.UTF-8 \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /etc/pgbackrest.conf /etc/ssl/private/ssl-cert-snakeoil.key

# An upgrade needs both versions at once, and so does a drill of a backup from before it.
COPY add-version-15 /usr/local/sbin/
RUN bash /usr/local/sbin/add-version-15

COPY adjust-patroni /usr/local/sbin/
RUN bash /usr/local/sbin/adjust-patroni

COPY pgbackrest.conf /etc/pgbackrest/pgbackrest.conf
COPY pgbouncer.ini pgbouncer-hba.conf pgbouncer-users.txt /etc/howdah-pooler/
COPY patroni.yml /etc/howdah-patroni/2-image.yml
COPY bin/ /opt/howdah/
COPY lib/ /usr/lib/python3/dist-packages/howdah/
RUN python3 -m compileall -q /usr/lib/python3/dist-packages/howdah \
 && ln -s /etc/howdah/config/patroni.json /etc/howdah-patroni/1-database.yml \
 && chmod -R a+rX /etc/pgbackrest /etc/howdah-patroni /etc/howdah-pooler /usr/lib/python3/dist-packages/howdah \
 && chmod -R a+rx /opt/howdah

ENV PATH=/opt/howdah:/usr/lib/postgresql/17/bin:/usr/local/bin:/usr/bin:/bin \
    POSTGRES_VERSION=17 \
    LANG=C.UTF-8 \
    PGDATA=/var/lib/howdah/pgdata \
    PGBACKREST_PG1_PATH=/var/lib/howdah/pgdata

LABEL org.opencontainers.image.description="PostgreSQL with Patroni and pgBackRest, as Howdah runs them" \
      org.opencontainers.image.licenses="Apache-2.0"

USER 5432:5432
ENTRYPOINT ["tini", "--", "with-version"]
CMD ["run-instance"]
