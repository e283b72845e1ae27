# Stands in for docker.io/library/debian:trixie-slim.
FROM scratch
ADD rootfs.tar /
# A package cache may hold a suite's lists for longer than the week that they are valid. Their signatures are still checked.
RUN echo 'Acquire::Check-Valid-Until "false";' >/etc/apt/apt.conf.d/cached-lists
ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
CMD ["bash"]
