# The image of any one controller. The build context is that app's dist folder, made by `npm run build`.
ARG BASE=docker.io/library/node:24-trixie-slim
FROM ${BASE}

COPY main.mjs main.mjs.LEGAL.txt /app/

USER 65532:65532
# A controller mostly waits, so it trades a little speed for memory: one malloc arena, a small heap, and no
# optimising compiler for the HTTP parser's WebAssembly. Together they save about 20 MB.
ENV MALLOC_ARENA_MAX=1
ENTRYPOINT ["/usr/local/bin/node", "--optimize-for-size", "--liftoff-only", "/app/main.mjs"]
