name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # The upgrade test builds an earlier release from its commit.
          fetch-depth: 0
      - name: Build the dev container, which has Debian, root and micromamba
        run: docker build --tag howdah-dev .devcontainer
      - name: Load the kernel modules that the sandbox needs
        run: sudo modprobe --all bridge loop nf_tables nft_nat overlay veth xfs
      - name: Run every check and every test
        # The sandbox makes namespaces, cgroups and loop devices. New devices appear only in the host's /dev.
        run: >-
          docker run --rm --init --privileged --cgroupns=host --env CI --volume /dev:/dev
          --volume "$PWD:/howdah" --workdir /howdah howdah-dev .ci/run
