# Stands in for docker.io/mambaorg/micromamba, with this machine's program and the CAs that this machine trusts.
ARG BASE
FROM ${BASE}
COPY micromamba /usr/local/bin/
COPY ca-certificates.crt /etc/ssl/certs/
ENV MAMBA_SSL_VERIFY=/etc/ssl/certs/ca-certificates.crt
