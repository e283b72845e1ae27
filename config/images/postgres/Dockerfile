# One major version of PostgreSQL, chosen by VERSION, and the programs around it. The agent is not in here: an init
# container brings it. Instances, archive servers and Jobs all run this image, because both ends of pgBackRest's
# protocol must be one version.
ARG VERSION=18
ARG BASE=docker.io/library/debian:trixie-slim
ARG MICROMAMBA=docker.io/mambaorg/micromamba:2

FROM ${BASE} AS common
# Any Debian revision of these will do. The build fails if Debian has moved to another upstream version.
ARG PATRONI_VERSION=4.0.7
ARG PGBACKREST_VERSION=2.60.0
ARG PGBOUNCER_VERSION=1.24.1

# The accounts come first so that their ids do not depend on the order in which packages install.
# Debian 13's pgBackRest does not know PostgreSQL 18, so that comes from forky, the suite after it.
COPY apt/ /etc/apt/
RUN groupadd --gid 5432 postgres \
 && useradd --uid 5432 --gid 5432 --home-dir /tmp --no-create-home --shell /bin/bash postgres \
 && groupadd --gid 5433 howdah_monitor \
 && useradd --uid 5433 --gid 5433 --home-dir / --no-create-home --shell /usr/sbin/nologin howdah_monitor \
 && mkdir -p /etc/postgresql-common \
 && echo 'create_main_cluster = false' >/etc/postgresql-common/createcluster.conf \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
      --option Dpkg::Options::=--force-confold \
      "patroni=${PATRONI_VERSION}-*" "pgbackrest=${PGBACKREST_VERSION}-*" "pgbouncer=${PGBOUNCER_VERSION}-*" \
      python3-kubernetes python3-pythonjsonlogger prometheus-postgres-exporter prometheus-pgbouncer-exporter \
      ca-certificates jq locales patch tini \
 && localedef --inputfile=en_US --charmap=UTF-8 en_US.UTF-8 \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /etc/pgbackrest.conf /etc/ssl/private/ssl-cert-snakeoil.key

# No Debian has version 16, and its 18 needs the C library of a suite in testing. So these two come from conda-forge,
# and are laid out as Debian's are.
FROM ${MICROMAMBA} AS conda
USER root
ARG VERSION
RUN home=/usr/lib/postgresql/$VERSION && mkdir -p /usr/lib/postgresql /usr/share/postgresql \
 && case $VERSION in 16) packages=postgresql=16 ;; 18) packages='postgresql=18 postgis=3.6' ;; *) exit ;; esac \
 && micromamba create --yes --quiet --override-channels --channel=conda-forge --prefix="$home" $packages \
 && micromamba clean --yes --quiet --force-pkgs-dirs \
 && cd "$home" \
 && find bin ! -type d -regextype egrep ! -regex 'bin/(pg.*|postgres|psql|.*db|.*user|.*2pgsql|vacuumlo)' -delete \
 && find include -mindepth 1 -maxdepth 1 ! -name server -exec rm -r {} + \
 && rm -rf lib/*.a man sbin share/doc share/man \
 && mv share "/usr/share/postgresql/$VERSION" && ln -s "/usr/share/postgresql/$VERSION" share

# Versions 15 and 16 also get the clients of 17, since no earlier pg_dump can leave out an import's extensions.
# Version 15 is Debian 12's. It goes without JIT compilation, as those of conda-forge do.
FROM common AS postgres-15
COPY bookworm.sources /etc/apt/sources.list.d/
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
      --option 'Dpkg::Options::=--path-exclude=/usr/lib/*/libLLVM-14*' \
      --option 'Dpkg::Options::=--path-exclude=/usr/lib/postgresql/15/lib/llvmjit*' \
      --option 'Dpkg::Options::=--path-exclude=/usr/lib/postgresql/15/lib/bitcode/*' \
      postgresql-15 postgresql-client-17 \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb

FROM common AS with-conda
COPY --from=conda /usr/lib/postgresql/ /usr/lib/postgresql/
COPY --from=conda /usr/share/postgresql/ /usr/share/postgresql/

FROM with-conda AS postgres-16
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends postgresql-client-17 \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb

# A database opens only with the TimescaleDB that it was last updated to, so that version is stated.
FROM common AS postgres-17
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends postgresql-17 \
      $(printf 'postgresql-17-%s ' pgvector postgis-3 cron pgaudit partman repack hypopg wal2json) \
      'postgresql-17-timescaledb=2.19.3*' \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb

FROM with-conda AS postgres-18
COPY postgresql-18.control /tmp/postgresql-18/DEBIAN/control
RUN chmod -R go+rX /tmp/postgresql-18 && dpkg-deb --build /tmp/postgresql-18 && dpkg --install /tmp/postgresql-18.deb \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
      $(printf 'postgresql-18-%s ' pgvector cron pgaudit partman repack hypopg wal2json) \
      'postgresql-18-timescaledb=2.31.0*' \
 && rm -rf /tmp/postgresql-18* /var/lib/apt/lists/* /var/cache/apt/archives/*.deb

FROM postgres-${VERSION} AS programs

FROM common AS compiler
COPY bookworm.sources source.sources /etc/apt/sources.list.d/
WORKDIR /tmp
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends gcc libc6-dev libkrb5-dev libssl-dev \
 && apt-get source --download-only pgvector && tar --extract --file pgvector_*.orig.tar.gz

# Of Debian's versions only the headers are unpacked, since their packages would bring in Clang.
# Those of conda-forge ask for xlocale.h, which the C library no longer has or needs.
# Debian has pgvector only from version 17, so for the others it is built from Debian's source.
FROM compiler AS headers
ARG VERSION
COPY --from=conda /usr/lib/postgresql/ /usr/lib/postgresql/
RUN mkdir -p "/built/lib/postgresql/$VERSION/lib/plugins" \
 && case $VERSION in \
      16|18) ln -s "/usr/lib/postgresql/$VERSION/include/server" server && touch server/xlocale.h ;; \
      *) apt-get download "postgresql-server-dev-$VERSION" && dpkg --extract ./*.deb . \
         && ln -s "usr/include/postgresql/$VERSION/server" server ;; \
    esac \
 && if [ "$VERSION" -lt 17 ]; then \
      cd pgvector-*/ && extension=/built/share/postgresql/$VERSION/extension && mkdir -p "$extension" \
      && cp vector.control sql/vector--*.sql "$extension" && cp sql/vector.sql "$extension/vector--${PWD##*-}.sql" \
      && gcc -shared -fPIC -O2 -fno-strict-aliasing -fwrapv -D_GNU_SOURCE -isystem ../server \
           -ftree-vectorize -fassociative-math -fno-signed-zeros -fno-trapping-math \
           -o "/built/lib/postgresql/$VERSION/lib/vector.so" src/*.c -lm; \
    fi

# Each module begins with its reason.
FROM headers AS modules
ARG VERSION
COPY modules/ ./
RUN for source in *.c; do \
      gcc -shared -fPIC -O2 -Wall -Werror -fno-strict-aliasing -D_GNU_SOURCE -isystem server \
        -o "/built/lib/postgresql/$VERSION/lib/plugins/${source%.c}.so" "$source" || exit; \
    done

# Debian's PgBouncer, with a patch that begins with its reason.
FROM compiler AS pgbouncer
COPY pgbouncer.patch ./
RUN DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
      dpkg-dev make pkgconf libevent-dev libc-ares-dev \
 && apt-get source pgbouncer && cd pgbouncer-*/ && patch --strip=1 --fuzz=0 <../pgbouncer.patch \
 && ./configure --quiet --with-cares --disable-debug CFLAGS='-O2 -fstack-protector-strong -D_FORTIFY_SOURCE=2' \
      LDFLAGS=-Wl,-z,relro,-z,now \
 && make --quiet --jobs=4 pgbouncer && install --strip pgbouncer /usr/sbin/

FROM programs
ARG VERSION
COPY --from=pgbouncer /usr/sbin/pgbouncer /usr/sbin/
COPY --from=modules /built/ /usr/

# Each patch begins with its reason. The build fails if one no longer fits.
# On a node with huge pages that its pod may not use, initdb's servers would die of a bus error.
COPY patches/ /usr/share/howdah/patches/
RUN cat /usr/share/howdah/patches/*.patch \
    | patch --directory=/usr/lib/python3/dist-packages --strip=1 --fuzz=0 --no-backup-if-mismatch \
 && python3 -m compileall -q /usr/lib/python3/dist-packages/patroni \
 && sed --in-place 's/^#huge_pages = try/huge_pages = off/' "/usr/share/postgresql/$VERSION/postgresql.conf.sample"

# For people who open a shell. The agent sets its own.
ENV PATH=/howdah/bin:/usr/lib/postgresql/${VERSION}/bin:/usr/local/bin:/usr/bin:/bin \
    LANG=C.UTF-8 \
    PGDATA=/var/lib/howdah/pgdata \
    PGHOST=/run/postgresql

LABEL org.opencontainers.image.description="PostgreSQL with Patroni, pgBackRest and PgBouncer, as Howdah runs them" \
      org.opencontainers.image.licenses="Apache-2.0"

USER 5432:5432
ENTRYPOINT ["tini", "--"]
