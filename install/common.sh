# shellcheck shell=bash
# What install/play, install/test and the scripts in .ci share. It is sourced, not run.

root=$(dirname -- "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")")

game_packages=(
    g++ binutils cmake make ninja-build pkgconf
    libsfml-dev libboost1.81-dev libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libfmt-dev
    libxxhash-dev libpng-dev libseccomp-dev libx11-dev libgl-dev libzip-dev
    libxrandr-dev fonts-dejavu-core
    libpugixml-dev zlib1g-dev libzstd-dev libimgui-dev libstb-dev libjpeg-dev
    libopenal-dev libsndfile1-dev
)
# shellcheck disable=SC2034 # used by the scripts that source this one
test_packages=(
    "${game_packages[@]}"
    libboost-test1.81-dev xvfb xauth xdotool imagemagick libgl1-mesa-dri
    clang libc++-dev libc++abi-dev gdb git tiled dpkg-dev file
)

required_packages=()

is_debian_12() {
    grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

# Installs those of the given packages that are missing. Other systems name theirs differently, so
# there they are only remembered, for `configure` to list if it fails.
require_packages() {
    required_packages+=("$@")
    is_debian_12 || return 0

    local package missing=()
    for package in "$@"; do
        if ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null |
            grep -x installed >/dev/null; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    # One broken source fails the update, though the packages may come from another.
    "${apt[@]}" update || true
    # Boost 1.81's headers conflict with 1.74's, and removing those is for the user to decide.
    if ! "${apt[@]}" install --yes --no-install-recommends --no-remove "${missing[@]}"; then
        echo "The packages were not installed. Run this as root, then try again:"
        echo "    apt-get update; apt-get install ${missing[*]}"
        return 1
    fi
}

# Debian 12 has no EnTT, which one of the benchmarks' peers needs.
entt=$root/build/entt
fetch_entt() {
    [[ -d $entt/include/entt ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "Without EnTT or micromamba, tests/bench/peers/entt_view.cpp is left out." >&2
        return 1
    fi
    micromamba create --yes --quiet --prefix "$entt" --override-channels --channel conda-forge entt
}

# configure PRESET [CMAKE_OPTION...]
configure() {
    cmake -S "$root" --log-level=WARNING --preset "$@" >/dev/null && return
    if ! is_debian_12; then
        echo "Graft needs CMake 3.25, a C++20 compiler, SFML 2.5, 2.6 or 3, and Boost 1.81 or later."
        echo "Install your system's versions of these Debian 12 packages, then try again:"
        printf '    %s\n' "${required_packages[@]}"
    fi
    return 1
}

# build PRESET [CMAKE_OPTION...]; warnings are errors if the environment has GRAFT_WERROR=ON.
build() {
    configure "$@" -DGRAFT_WERROR="${GRAFT_WERROR:-OFF}"
    (cd "$root" && cmake --build --preset "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}")
}
