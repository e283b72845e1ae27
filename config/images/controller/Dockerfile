# The image of any one controller. The build context is that app's dist folder, made by `npm run build`.
ARG BASE=docker.io/library/node:24-trixie-slim
FROM ${BASE}

COPY main.mjs main.mjs.LEGAL.txt /app/

USER 65532:65532
# V8 sizes its young generation for throughput. A controller mostly waits, so a small one saves memory.
ENTRYPOINT ["/usr/local/bin/node", "--max-semi-space-size=4", "/app/main.mjs"]
