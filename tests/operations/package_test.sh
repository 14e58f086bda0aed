#!/usr/bin/env bash
# Makes both packages, unpacks each somewhere new, and has it find a fault there.
set -euo pipefail

build=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cpack --config "$build/CPackConfig.cmake" -B "$work/packages" >/dev/null
cd "$work"
dpkg-deb --extract packages/*.deb deb
mkdir 'the archive'
tar --extract --file packages/*.tar.gz --strip-components 1 --directory 'the archive'

dpkg-deb --field packages/*.deb Depends | grep -q libfmt
[[ $(ldd 'the archive/lib/jitquake/jitquake') == *'the archive/lib/jitquake/libfmt'* ]]

for prefix in deb/usr 'the archive'; do
  for program in jitquake jitquake-worker; do
    [[ $(ldd "$prefix/lib/jitquake/$program") == *"$prefix/lib/jitquake/libstdc++"* ]]
  done
  [[ $(ldd "$prefix/lib/jitquake/libjitquake-probe.so") != *libstdc++* ]]

  status=0
  "$prefix/bin/jitquake" run "$prefix/share/jitquake/repros/cold-inlinee-huge-frame/repro.il" \
    --runtime 10.0.12 >verdict || status=$?
  ((status == 1))
  grep -q stack-overflow verdict

  groff -man -ww -Tascii -P-cbou "$prefix/share/man/man1/jitquake.1" >manual 2>warnings
  grep -q -e --shard manual
  [[ ! -s warnings ]]

  # shellcheck source=/dev/null
  source "$prefix/share/bash-completion/completions/jitquake"
  COMP_WORDS=(jitquake fuzz --kn)
  COMP_CWORD=2
  _jitquake jitquake
  [[ ${COMPREPLY[*]} == --known ]]
done
