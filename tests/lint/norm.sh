#!/bin/sh
# norminette skips .cpp files, and its exit status is only the last file's.
# So it gets copies named .c, and each must be reported OK.
set -eu
command -v norminette > /dev/null || { echo "norminette is not installed: pip install norminette" && exit 1; }
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT

cp -R srcs includes libft "$copy"
cd "$copy"
find . -name '*.cpp' -exec sh -c 'for file; do mv "$file" "${file%pp}"; done' sh {} +
files=$(find . -name '*.[ch]' | grep -c .)
find . -name '*.[ch]' -exec norminette {} + > report || true
good=$(grep -c ': OK!$' report) || true
echo "norminette accepts $good of $files files"
[ "$good" -eq "$files" ] || { grep -v -e ': OK!$' -e '^Notice' report; exit 1; }
