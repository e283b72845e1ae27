# Holds a pod's namespaces open. Every node has the base's layer anyway.
ARG BASE
FROM ${BASE}
USER 65535:65535
ENTRYPOINT ["sleep", "infinity"]
