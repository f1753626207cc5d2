#!/bin/sh
# Usage: newest_sqlite.sh FOLDER PROGRAM...
# Installs conda-forge's newest SQLite in FOLDER, and checks that each PROGRAM loads it once FOLDER/only is on
# LD_LIBRARY_PATH. That holds SQLite alone, so that the other libraries stay the system's.
set -eu

folder=$1
shift

fail() {
    echo "$*" >&2
    exit 1
}

rm -rf "$folder"
micromamba create -q -y -p "$folder" -c conda-forge sqlite
library=$folder/only/libsqlite3.so.0
mkdir "$folder/only"
ln -s ../lib/libsqlite3.so.0 "$library"
# The system's sqlite3 command refuses any library but its own.
ln -s ../bin/sqlite3 "$folder/only/"
# SQLite looks for the libraries that it needs beside itself.
for needed in $(ldd "$folder/lib/libsqlite3.so.0" | awk -v own="$folder/" 'index($3, own) == 1 { print $1 }'); do
    case $needed in libz.*) ;; *) ln -s "../lib/$needed" "$folder/only/" ;; esac
done

for program; do
    LD_LIBRARY_PATH=$folder/only ldd "$program" | grep -qF "=> $library " ||
        fail "$program does not load $library; is SQLite linked statically, or found through an rpath?"
done

version=$("$folder/bin/sqlite3" -version | cut -d' ' -f1)
system=$("${PKG_CONFIG:-pkg-config}" --modversion sqlite3)
[ "$(printf '%s\n' "$version" "$system" | sort -V | tail -n 1)" = "$version" ] ||
    fail "conda-forge gave SQLite $version, which is older than this system's $system."
echo "Testing with SQLite $version in place of $system."
