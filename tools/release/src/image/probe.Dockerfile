# Builds only if the builder can run programs of this architecture. A builder may take a base of another instead.
ARG BASE=docker.io/library/debian:trixie-slim
FROM ${BASE}
ARG WANTED
# New each time, because a cached layer would say nothing of whether the emulator is still there.
ARG ATTEMPT
RUN test "$(dpkg --print-architecture)" = "$WANTED"
