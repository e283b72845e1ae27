name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yaml

  release:
    needs: test
    runs-on: ubuntu-24.04
    # The images for arm64 are built under emulation.
    timeout-minutes: 300
    permissions:
      contents: write
      packages: write
      # cosign signs as this workflow, with no key.
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: docker/setup-qemu-action@v3
        with:
          platforms: arm64
      - uses: sigstore/cosign-installer@v4.0.0
      - name: Check that the tag is the version
        run: |
          version=$(node --print "require('./package.json').version")
          if [[ "$GITHUB_REF_NAME" != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json has version $version."
            exit 1
          fi
      - name: Log in to the registry
        env:
          TOKEN: ${{ github.token }}
        run: docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
      - name: Build and push the images
        # An image's name must be in lower case, and an owner's need not be.
        run: >-
          npm run release -- --registry "ghcr.io/${GITHUB_REPOSITORY,,}" --builder docker
          --source "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Check that the emulation worked
        run: ls dist/release/sbom/*-amd64.spdx.json dist/release/sbom/*-arm64.spdx.json
      - name: Sign each list and each image in it, by digest
        shell: bash
        run: jq --raw-output '.[]' dist/release/images.json | xargs --max-args=1 cosign sign --yes --recursive
      - name: Publish the manifests
        working-directory: dist/release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          version=${GITHUB_REF_NAME#v}
          helm package chart
          tar --create --gzip --file "howdah-olm-$version.tar.gz" bundle catalog
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes \
            install.yaml images.json "howdah-$version.tgz" "howdah-olm-$version.tar.gz" sbom/*
