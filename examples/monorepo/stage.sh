#!/usr/bin/env bash
# Puts the services' Python packages in packages/, which both stacks mount, so no container needs a network.
set -euo pipefail
cd "$(dirname "$0")"
cmp -s requirements.txt packages/requirements.txt && exit

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
machine=$(uname -m | sed s/arm64/aarch64/)
python3 -m pip install --quiet --disable-pip-version-check --no-warn-conflicts --no-compile --no-deps \
  --python-version 3.13 --only-binary :all: \
  --platform "manylinux2014_$machine" --platform "manylinux_2_28_$machine" \
  --requirement requirements.txt --target "$work/packages"
cp requirements.txt "$work/packages/"
rm -rf packages
mv "$work/packages" packages
