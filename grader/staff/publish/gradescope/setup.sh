#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image.
set -euo pipefail
cd "$(dirname "$0")"

version=v26.15.1
case "$(uname -m)" in
  aarch64) archive="node-$version-linux-arm64.tar.gz" ;;
  *) archive="node-$version-linux-x64.tar.gz" ;;
esac
site="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/$version"

# Node needs libatomic1, which stock Ubuntu lacks even where it has curl.
apt-get update
apt-get install -y libatomic1 curl ca-certificates
curl --fail --silent --show-error --location --retry 3 --remote-name-all "$site/$archive" "$site/SHASUMS256.txt"
sha256sum --check --ignore-missing SHASUMS256.txt
mkdir -p node
tar -xzf "$archive" -C node --strip-components 1
rm "$archive" SHASUMS256.txt

export PATH="$PWD/node/bin:$PATH" NODE_COMPILE_CACHE="$PWD/cache"
npm ci --ignore-scripts --no-audit --no-fund

# A grader that cannot run fails here, and not on a student. This also compiles it once for every submission.
node --import ./grader/start.js grader/staff/publish/gradescope/run.ts --rehearse
