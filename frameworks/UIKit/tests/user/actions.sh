#!/bin/bash
# The actions of --do, their errors, and the prompt.
# modes: -O0
# skip: qemu (it starts the app many times, and tests nothing about the processor)
source "${BASH_SOURCE%/*}/../../../../tests/support/test.sh"

# shellcheck disable=SC2086
"$ISA" cc $TEST_FLAGS -fobjc-arc -framework UIKit "$SOURCES/app.m" -o app

# Passes the actions as `isa run` does.
act() (
    export ISA_DO_COUNT=0
    for action in "$@"; do export "ISA_DO_$((++ISA_DO_COUNT))=$action"; done
    run ./app </dev/null
)

# refuses STATUS PHRASE ACTION...
refuses() {
    local status=0
    act "${@:3}" >output 2>&1 || status=$?
    if [[ $status != "$1" ]] || ! grep -qF -- "$2" output; then fail "status $status: $(cat output)"; fi
}

act touch 'touch 300, 120' $'TAP cafe\xcc\x81 ωMEGA\r' 'tap　“显示， 密码”' 'tap Twin #0' 'tap other' 'tap Ask' 'tap Twin' \
    'type a x👍🏽b\b\b中\\\n' 'select 1' 'select #1' 'slide 0.25' 'double-tap Picture' 'hold UILabel' 'select second' \
    'wait 0.01' 'select 0'
# expect: main
# expect: touched {187.5, 406}
# expect: touched {300, 120}
# expect: tapped Café Ωmega
# expect: tapped 显示,  密码
# expect: tapped Twin
# expect: tapped the other
# expect: answered
# expect: entered [a 中\]
# expect: segment 0
# expect: segment 1
# expect: slid to 0.25
# expect: UITapGestureRecognizer
# expect: UILongPressGestureRecognizer
# expect: tab 1
# expect: tab 0

act 'tap List' 'scroll up 200 for 0.05' 'scroll 100 for 0.05' 'tap row 90' 'select 0.2' 'swipe left Row 1' 'tap Delete' \
    'tap Edit' 'tap Remove Row 3' 'tap Delete' 'tap Done' 'select 2' back 'tap Sheet' back
# expect: main
# expect: refresh
# expect: dragged to -110 in UITrackingRunLoopMode
# expect: dragged to 100 in UITrackingRunLoopMode
# expect: selected Row 90
# expect: selected Row 2
# expect: deleted Row 1
# expect: deleted Row 3
# expect: selected Row 4
# expect: list freed
# expect: list freed

act 'tap Nothing' 'tap Ask' 2>&1 || echo "status $?"
# expect: main
# expect: isa: --do 'tap Nothing': nothing on the screen has that name. You can tap:
# expect:     Café Ωmega  (UIButton)
# expect:     显示, 密码  (UIButton)
# expect:     Twin #0  (UIButton, say:)
# expect:     Twin #1  (UIButton, other:)
# expect:     Ask  (UIButton)
# expect:     List  (UIButton)
# expect:     Sheet  (UIButton)
# expect:     Name  (UITextField)
# expect:     1  (UISegment)
# expect:     Two  (UISegment)
# expect:     UISlider
# expect:     Picture  (UILabel)
# expect:     First
# expect:     Second
# expect: status 1

refuses 1 '2 views match' 'tap twin'
refuses 1 'because it is disabled' 'tap Off'
refuses 1 'nothing on the screen has that name' 'tap Hidden'
refuses 1 'a touch there goes to' tree 'tap Ask' 'tap List'
grep -q "UIButtonLabel.*text = 'Ask'" output || fail "the tree has no label: $(cat output)"
refuses 1 'there is no back button' back
refuses 1 'in each section is: 100.' 'tap List' 'select 100'

for action in '' 'jump' 'wait -1' 'wait 1e999' 'touch 1' 'tap  ' 'back 2' 'scroll sideways' $'tap \xff'; do
    refuses 2 'isa: ' tree "$action"
    ! grep -q '^main' output || fail "the app started in spite of '$action'"
done

# The prompt appears only on a terminal.
export -f run
printf '1\nwait\n显示, 密码\ntap Off\n' | SHELL=$BASH script -qec 'run ./app' /dev/null | tr -d '\r' |
    grep -oE '^  1  C.*|tapped .*|isa: .*' | awk '!seen[$0]++'
# expect:   1  Café Ωmega  (UIButton)
# expect: tapped Café Ωmega
# expect: isa: the form of this action is: wait SECONDS
# expect: tapped 显示,  密码
# expect: isa: "Off" cannot be reached, because it is disabled.
