# For test programs that are scripts.
# shellcheck shell=bash

# Usage: run_cases SUITE FUNCTION...
# Reports in TAP, and keeps the output of each in case.log of the current folder.
run_cases() {
  local suite=$1 number=0 name
  shift
  echo "1..$#"
  for name; do
    # A subshell that is tested by `if` would ignore -e, so each is waited for.
    "$name" >case.log 2>&1 &
    if wait $!; then
      echo "ok $((++number)) /$suite/${name//_/-}"
    else
      echo "not ok $((++number)) /$suite/${name//_/-}"
      tail -n 40 case.log | sed 's/^/# /'
    fi
  done
}
