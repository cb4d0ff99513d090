#!/bin/sh
# Sums up the lines that a build with --coverage has run: tests/coverage.sh BUILD_FOLDER
set -eu
find "$1/vm" "$1/asm" "$1/compiler" "$1/bench" -name '*.gcno' -exec gcov --no-output {} + 2>/dev/null |
    awk -F "[':% ]+" -v by_file="sort -rn >'$1/files.txt'" '
        /^File/ { file = $2 }
        /^Lines executed/ && file ~ /\.c$/ {
            folder = substr(file, 1, index(file, "/"))
            run = int($3 * $5 / 100 + 0.5)
            lines[folder] += $5
            covered[folder] += run
            printf "%4d lines not run, %5.1f%% run: %s\n", $5 - run, $3, file | by_file
        }
        /^Lines executed/ { file = "" }
        END {
            for (folder in lines)
                printf "%-10s %.1f%% of %d lines\n", folder, 100 * covered[folder] / lines[folder], lines[folder]
        }' | sort
echo "$1/files.txt has each file"
