# shellcheck shell=bash
# What the scripts here and in .ci share. It is sourced, not run.

root=$(dirname -- "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")")

os_release=/etc/os-release

# Prints debian (which covers Ubuntu and what is built on either), fedora, arch or other.
system_family() {
    local name
    for name in $(sed -nE "s/^ID(_LIKE)?=//p" "$os_release" 2>/dev/null | tr -d "\"'"); do
        case $name in
        debian | ubuntu) echo debian && return ;;
        fedora | arch) echo "$name" && return ;;
        esac
    done
    echo other
}

# packages_for game|test|windows: prints this system's names, one on a line, or else Debian's.
packages_for() {
    awk -v use="$1" -v family="$(system_family)" '$1 == "game" || $1 == use {
        name = family == "fedora" ? $3 : family == "arch" ? $4 : $2
        if (name != "-") print name
    }' "$root/install/packages.txt"
}

# Prints the installed Debian packages, and the names that they provide.
installed_debs() {
    dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed //p' |
        tr -s ', ' '\n'
}

# apt_offers PACKAGE LEAST_VERSION
apt_offers() {
    local version
    version=$(LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')
    [[ -n $version ]] && dpkg --compare-versions "$version" ge "$2"
}

# Prints the version in the names of Boost's packages. One that is installed and new enough is kept,
# since versions conflict. Debian 12's default is too old.
boost_version() {
    local installed
    installed=$(installed_debs | sed -nE 's/^libboost(1\.(8[1-9]|9[0-9]|[0-9]{3}))-dev$/\1/p' | tail -n 1)
    if [[ -n $installed ]]; then
        echo "$installed"
    elif ! apt_offers libboost-dev 1.81; then
        echo 1.81
    fi
}

missing_debs() {
    local boost
    boost=$(boost_version)
    printf '%s\n' "${@/BOOST/$boost}" | grep -vxFf <(installed_debs) || true
}

# install_debs PACKAGE...: installs those that are missing.
install_debs() {
    [[ -n $(missing_debs "$@") ]] || return 0
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    echo "Some packages are missing, and will be installed."
    # One broken source fails the update, though the packages may come from another.
    "${apt[@]}" update || true
    mapfile -t missing < <(missing_debs "$@")
    if apt_offers cmake 0 && ! apt_offers cmake 3.25; then
        echo "This system is too old: Graft needs Debian 12, Ubuntu 24.04, or a later one."
        return 1
    fi
    echo "Installing ${missing[*]}"
    # Boost 1.81's headers conflict with 1.74's, and removing those is for the user to decide.
    if ! "${apt[@]}" install --yes --no-install-recommends --no-remove "${missing[@]}"; then
        echo "The packages were not installed. Run this as root, then try again:"
        echo "    apt-get update; apt-get install ${missing[*]}"
        echo "On Ubuntu, some of them are in the 'universe' component."
        return 1
    fi
}

imgui=$root/build/imgui

# Says what to install on a system where these scripts install nothing.
list_packages() {
    local packages
    mapfile -t packages < <(packages_for "$1")
    case $(system_family) in
    fedora)
        echo "Graft needs these packages:"
        echo "    sudo dnf install ${packages[*]}"
        echo "Fedora has no Dear ImGui. With micromamba, take conda-forge's, and what that needs:"
        echo "    sudo dnf install glfw vulkan-loader"
        echo "    micromamba create --no-deps --override-channels -c conda-forge -p ${imgui@Q} imgui"
        ;;
    arch)
        echo "Graft needs these packages, and 'imgui' from the AUR:"
        echo "    sudo pacman -S --needed ${packages[*]}"
        ;;
    other)
        echo "Graft needs CMake 3.25, a C++20 compiler, SFML 2.5, 2.6 or 3, and Boost 1.81 or later."
        echo "Install your system's versions of these Debian packages:"
        echo "    ${packages[*]/BOOST/}"
        ;;
    esac
}

required_for=game

# require_packages game|test|windows [DEBIAN_PACKAGE...]
require_packages() {
    required_for=$1
    [[ $(system_family) == debian ]] || return 0
    local packages
    mapfile -t packages < <(packages_for "$1")
    install_debs "${packages[@]}" "${@:2}"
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
    CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$imgui \
        cmake -S "$root" --log-level=WARNING --preset "$@" >/dev/null && return
    list_packages "$required_for"
    return 1
}

# build PRESET [CMAKE_OPTION...]; warnings are errors if the environment has GRAFT_WERROR=ON.
build() {
    configure "$@" -DGRAFT_WERROR="${GRAFT_WERROR:-OFF}"
    (cd "$root" && cmake --build --preset "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}")
}
