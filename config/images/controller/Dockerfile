# The image of a controller or of the agent: Node, the libraries that it loads, and the bundle. There is no shell.
# Build it from the repository's root, after `npm run build`, with `--build-arg APP=<name>`.
# The minor version is stated, because 24.17 and 24.18 refuse every IPv6 address in a certificate.
ARG BASE=docker.io/library/node:24.22-trixie-slim
# An image built earlier with `--target runtime` can take that stage's place, which saves going through it again.
ARG RUNTIME

FROM ${BASE} AS full
COPY config/images/controller/gather-node.mts /
RUN node /gather-node.mts /gathered

FROM scratch AS runtime
COPY --from=full /gathered/ /
LABEL org.opencontainers.image.description="A part of Howdah, which runs PostgreSQL on Kubernetes" \
      org.opencontainers.image.licenses="Apache-2.0"
USER 65532:65532
# A controller mostly waits, so it saves memory: one malloc arena, and neither V8's background threads nor its optimizing
# compilers. Without `--optimize-for-size`, one that has been busy keeps some 20 MB of garbage while it idles.
ENV MALLOC_ARENA_MAX=1 PATH=/usr/local/bin
ENTRYPOINT ["/usr/local/bin/node", "--single-threaded", "--no-opt", "--no-maglev", "--liftoff-only", "--optimize-for-size", "/app/main.mjs"]

FROM ${RUNTIME:-runtime}
ARG APP
COPY apps/${APP}/dist/ /app/
