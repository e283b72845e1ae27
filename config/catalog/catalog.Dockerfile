# Written by `npm run generate`. Edit its source instead.
ARG OPM=quay.io/operator-framework/opm:v1.73.0

FROM scratch AS files
LABEL operators.operatorframework.io.index.configs.v1=/configs
COPY howdah /configs/howdah/

FROM ${OPM}
LABEL operators.operatorframework.io.index.configs.v1=/configs
COPY --from=files /configs/ /configs/
RUN ["/bin/opm", "serve", "/configs", "--cache-dir=/tmp/cache", "--cache-only"]
ENTRYPOINT ["/bin/opm"]
CMD ["serve", "/configs", "--cache-dir=/tmp/cache"]
