#!/usr/bin/env bash
# URL loading, against HTTP and TLS servers that this test starts on loopback. The cases are in loading/.
# flags: -fobjc-arc -fobjc-arc-exceptions -framework XCTest
source "$(dirname "$0")/../../../tests/support/test.sh"

certify() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj "/CN=$1" \
        -addext "subjectAltName=$2" -keyout "$1.key" -out "$1.pem" 2>/dev/null
}
certify trusted IP:127.0.0.1
certify misnamed DNS:other.test
certify untrusted IP:127.0.0.1
cat trusted.pem misnamed.pem >authorities.pem

# The server prints its addresses, and ends when this script does and so closes its input.
coproc python3 "$SOURCES/server.py" 2>server.log
"$ISA" cc $TEST_FLAGS -Wall -Werror "$SOURCES/cases.m" -o cases
read -r -a addresses <&"${COPROC[0]}" || fail "the server did not start: $(cat server.log)"

# Loopback must not go through a proxy. This one is a closed port of the server's.
unset HTTP_PROXY HTTPS_PROXY all_proxy ALL_PROXY no_proxy NO_PROXY SSL_CERT_DIR
export "${addresses[@]?}"
export http_proxy=$CLOSED https_proxy=$CLOSED SSL_CERT_FILE=$PWD/authorities.pem TMPDIR=$PWD/temporary
mkdir temporary
run ./cases >log 2>&1 || fail "$(grep -v -E "' (started|passed)" log)"
grep -q 'with 0 failures' log || fail "the cases did not reach their end"
[[ -z $(ls temporary) ]] || fail "files were left: $(ls temporary)"
