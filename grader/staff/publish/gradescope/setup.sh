#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image.
set -euo pipefail
cd "$(dirname "$0")"

version=v24.23.0
case "$(uname -m)" in
  aarch64) archive="node-$version-linux-arm64.tar.gz" ;;
  *) archive="node-$version-linux-x64.tar.gz" ;;
esac
site="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/$version"

if ! command -v curl >/dev/null; then
  apt-get update
  apt-get install -y curl ca-certificates
fi
curl --fail --silent --show-error --location --retry 3 --remote-name-all "$site/$archive" "$site/SHASUMS256.txt"
sha256sum --check --ignore-missing SHASUMS256.txt
mkdir -p node
tar -xzf "$archive" -C node --strip-components 1
rm "$archive" SHASUMS256.txt

export PATH="$PWD/node/bin:$PATH" XDG_CACHE_HOME="$PWD/cache"
npm ci --ignore-scripts --no-audit --no-fund

# A grader that cannot run fails here, and not on a student. This also compiles it once for every submission.
node --require ./grader/student/register.js grader/staff/publish/gradescope/run.ts --rehearse
