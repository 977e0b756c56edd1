# shellcheck shell=bash
# Builds ./sample.
source "$(dirname "${BASH_SOURCE[0]}")/../../../support/images.sh"

program sample -Wno-objc-protocol-method-implementation "$(dirname "${BASH_SOURCE[0]}")"/{sample,animal}.m
