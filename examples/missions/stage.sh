#!/bin/sh
# Installs the dependencies that the Dockerfile copies, so that the image builds without a network.
set -eu
cd "$(dirname "$0")"
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
