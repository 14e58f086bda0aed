#!/usr/bin/env bash
# Submits a campaign to Slurm as an array of shards, and a job that merges them into one report.
#
#   slurm-array.sh FOLDER SHARDS [OPTIONS OF fuzz...]
#
# FOLDER, jitquake and the runtimes must be where every node sees them. Choose the partition, the
# time limit and so on with sbatch's own variables, such as SBATCH_PARTITION. CPUS gives the cores
# for each shard. Prints the two jobs' ids.
set -euo pipefail

if (($# < 2)) || [[ ! $2 =~ ^[1-9][0-9]*$ ]]; then
  echo "usage: $0 FOLDER SHARDS [OPTIONS OF fuzz...]" >&2
  exit 2
fi
jitquake=$(realpath "$(command -v "${JITQUAKE:-jitquake}")")
mkdir -p "$1/logs"
folder=$(realpath "$1")
shards=$2
shift 2
logs=${folder//%/%%}/logs

array=$(
  sbatch --parsable --job-name jitquake --array "1-$shards" --cpus-per-task "${CPUS:-1}" \
    --requeue --open-mode append --output "$logs/shard-%a.log" \
    /dev/stdin "$jitquake" "$folder" "$shards" "$@" <<'END'
#!/usr/bin/env bash
# A requeued task resumes its shard. Exit code 1 means that it found a fault, which is no failure.
"$1" fuzz --out "$2" --shard "$SLURM_ARRAY_TASK_ID/$3" --jobs "$SLURM_CPUS_PER_TASK" "${@:4}" ||
  (($? == 1))
END
)

merge=$(
  sbatch --parsable --job-name jitquake-report --dependency "afterany:${array%%;*}" \
    --output "$logs/report.log" /dev/stdin "$jitquake" "$folder" <<'END'
#!/usr/bin/env bash
exec "$1" report "$2" --out "$2/report"
END
)
echo "${array%%;*} ${merge%%;*}"
