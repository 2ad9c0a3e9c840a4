# shellcheck shell=bash
# Builds the libraries for Windows once, in a cache that every checkout shares.

mingw=$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")
# shellcheck source=install/mingw/sources.sh
source "$mingw/sources.sh"

cache=$(realpath -m -- "${XDG_CACHE_HOME:-$HOME/.cache}/graft/windows")

# libraries_key PACKAGE_VERSION...: changes with anything that the libraries are made from.
libraries_key() {
    {
        echo "$@"
        cat "$mingw"/toolchain.cmake "$mingw"/libraries/*
        dpkg-query --show 'libboost*[0-9]-dev' libcli11-dev libstb-dev libtomlplusplus-dev \
            nlohmann-json3-dev g++-mingw-w64-x86-64-posix libz-mingw-w64-dev mingw-w64-common |
            awk 'NF == 2'
    } | sha256sum | cut -c 1-16
}

# build_libraries PREFIX PACKAGE_VERSION...
build_libraries() {
    local prefix=$1 work=$cache/work jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)} download
    echo "Building the libraries for Windows in $prefix. This is done once."
    rm -rf "$prefix" "$work"
    mkdir -p "$prefix/share/notices" "$work/sources"
    # apt has checked the files against the archive's signature. Their uploaders' keys are not here.
    for download in "${@:2}"; do
        printf '%s\0' "$cache/downloads/$download"/*.dsc "$work/sources/${download%%_*}"
    done | quietly xargs -0 -n 2 -P "$jobs" dpkg-source --no-check --no-copy --extract

    # Flags in the environment are meant for this system's compiler.
    local cmake=(env -u CFLAGS -u CPPFLAGS -u CXXFLAGS -u LDFLAGS -u CMAKE_BUILD_TYPE -u DESTDIR cmake)
    quietly "${cmake[@]}" -S "$mingw/libraries" -B "$work/build" -G Ninja \
        --toolchain "$mingw/toolchain.cmake" --install-prefix "$prefix" \
        -DGRAFT_WINDOWS_LIBRARIES="$prefix" -DSOURCES="$work/sources"
    quietly "${cmake[@]}" --build "$work/build" --parallel "$jobs" --target install
    printf '%s\n' "The libraries were built from these source packages of Debian's:" "${@:2}" \
        >"$prefix/share/notices/sources.txt"
    rm -rf "$work"
}

# Sets `libraries` to their prefix, after building them if need be.
provide_libraries() {
    local lock packages list downloads
    mkdir -p "$cache"
    exec {lock}>"$cache/lock"
    flock "$lock"

    update_source_index "$cache/apt"
    mapfile -t packages < <(sed -n 's/^source_package(\(.*\))$/\1/p' "$mingw"/libraries/*.cmake)
    list=$(download_sources "$cache/downloads" "${packages[@]}")
    mapfile -t downloads <<<"$list"

    libraries=$cache/libraries/$(libraries_key "${downloads[@]}")
    [[ -e $libraries/complete ]] || build_libraries "$libraries" "${downloads[@]}"
    touch "$libraries/complete" "$libraries"
    # Those that no checkout has used for a month.
    find "$cache/libraries" -mindepth 1 -maxdepth 1 -mtime +30 -exec rm -rf {} +
    exec {lock}>&-
}
