#!/usr/bin/env bash
# Improves a network by rounds of self-play and training: rounds.sh FOLDER [LAST]
#
# Round N plays with FOLDER/N-1.txt, and trains those weights into FOLDER/N.txt. If there is no
# FOLDER/0.txt, it starts from random weights. A round that is done is not done again. LAST stops
# after that round.
set -euo pipefail
[[ $# = [12] && $1 != -* ]] || { sed -n '2,6s/^# \?//p' "$0" >&2; exit 2; }
folder=$1

# For each round: its games, the nodes for a move, the rounds that it trains on, the passes, and
# the learning rate. The last fits take all the games, since a few rounds alone leave it noisy.
plan=(
  "4000 2000 3 1 0.004" "4000 2000 3 1 0.004" "4000 2000 3 1 0.004" "4000 2000 3 1 0.004"
  "4000 2000 3 1 0.004" "14000 2000 6 3 0.006" "58000 3000 7 4 0.008"
)
five=15x15:5
rules=$five,$five:renju,$five,$five:exact,$five,20x20:5,$five:renju,$five,$five:caro,$five
rules+=,$five:renju,$five,$five:exact,$five,11x11:5,$five:renju,$five,20x20:5,$five,8x6:4

tune=${TUNE:-target/release/ttt-tune}
train=("${PYTHON:-python3}" "$(dirname "$0")/train.py")
games_at_once=250

# Otherwise glibc maps and unmaps the trainer's scratch space at each step, which trebles its time.
export MALLOC_MMAP_THRESHOLD_=1000000000 MALLOC_TRIM_THRESHOLD_=2000000000 MALLOC_ARENA_MAX=1

mkdir -p "$folder"
[ -s "$folder/0.txt" ] || "${train[@]}" >"$folder/0.txt"
for round in $(seq "${2:-${#plan[@]}}"); do
  [ ! -f "$folder/$round.txt" ] || continue
  read -r games nodes rounds passes rate <<<"${plan[round - 1]}"
  echo "Round $round" >&2
  weights=(--weights "$folder/$((round - 1)).txt")
  # shellcheck disable=SC2016 # The inner shell expands these.
  seq $((round * 1000000)) $games_at_once $((round * 1000000 + games - 1)) |
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -I SEED \
      sh -c '[ -f "$0" ] || { "$@" >"$0.draft" && mv "$0.draft" "$0"; }' "$folder/$round.SEED.games" \
      "$tune" play "${weights[@]}" --rules $rules --openings $games_at_once --nodes "$nodes" --seed SEED
  batches=()
  for earlier in $(seq $((round > rounds ? round - rounds + 1 : 1)) "$round"); do
    "$tune" batches "${weights[@]}" "$folder/$earlier".*.games >"$folder/$earlier.batches"
    batches+=("$folder/$earlier.batches")
  done
  "${train[@]}" "${weights[@]}" --epochs "$passes" --rate "$rate" "${batches[@]}" >"$folder/draft"
  mv "$folder/draft" "$folder/$round.txt"
  rm "${batches[@]}"
done
