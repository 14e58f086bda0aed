#!/usr/bin/env bash
# Runs docs/examples/slurm-array.sh on a Slurm of its own on loopback, and requeues one task.
set -euo pipefail

export JITQUAKE=$1
examples=$(cd "$(dirname "$0")/../../docs/examples" && pwd)
work=$(mktemp -d)
export SLURM_CONF=$work/slurm.conf PATH=$PATH:/usr/sbin
daemons=()

finish() {
  scancel --user "$(id -un)" --signal KILL --full 2>/dev/null || true
  kill "${daemons[@]}" 2>/dev/null || true
  wait
  rm -rf "$work"
}
trap finish EXIT

fail() {
  echo "slurm_test: $*" >&2
  tail -n 20 "$work"/*.log "$work"/night/logs/* >&2
  exit 1
}

eventually() {
  local tries
  for ((tries = 0; tries < 400; ++tries)); do
    "$@" && return
    sleep 0.5
  done
  fail "this never came true: $*"
}

port=$((20000 + $$ % 4000 * 3))
mkdir "$work/state"
cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=$port
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$work/munge.socket,cred_expire=5
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool-%n
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd-%n.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=node1 NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 Port=$((port + 1)) CPUs=2
NodeName=node2 NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 Port=$((port + 2)) CPUs=2
PartitionName=all Nodes=ALL Default=YES State=UP
END

mungekey --create --keyfile "$work/munge.key"
munged --foreground --force --key-file "$work/munge.key" --socket "$work/munge.socket" \
  --pid-file "$work/munged.pid" --seed-file "$work/munged.seed" >"$work/munged.log" 2>&1 &
daemons+=($!)
eventually test -S "$work/munge.socket"
slurmctld -D -c >"$work/slurmctld.log" 2>&1 &
daemons+=($!)
for node in node1 node2; do
  slurmd -D -N $node >"$work/$node.log" 2>&1 &
  daemons+=($!)
done
are_idle() { [[ $(sinfo --noheader --states idle --format %D 2>/dev/null) == 2 ]]; }
eventually are_idle

read -r array _ < <("$examples/slurm-array.sh" "$work/night" 4 --seed 1 --runs 500 --runtime 10.0.12 \
  --only structs,calls --strategy fresh --profile full --timeout 1s --slow 300ms)
eventually test -e "$work/night/shards/2-of-4/campaign.json"
scontrol requeue "${array}_2"
eventually test -e "$work/night/report/index.html"

(($(grep -c 'searching with seed' "$work/night/logs/shard-2.log") == 2)) || fail "no task ran twice"
faults=$(grep -v '^#' "$work/night/report/known.txt" | cut -d ' ' -f 1)
[[ $faults == *stack:inlining* ]] || fail "no overflow was found"
[[ -z $(sort <<<"$faults" | uniq -d) ]] || fail "a fault is there twice"
grep -q '^0 known.*by 4 campaigns' "$work/night/report/summary.md" || fail "some news was lost"
