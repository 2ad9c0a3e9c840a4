# shellcheck shell=bash
# Fetches source packages through the system's own apt sources. It needs no `deb-src` line and no
# root, since it keeps a list of sources and apt's state in a folder of its own.

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    echo "$output" >&2
    return 1
}

# Prints the system's files of sources that offer SFML or libpng, which leaves out vendors' own.
distribution_source_files() {
    local site
    apt-cache madison libsfml-dev libpng-dev | awk '$NF == "Packages" { print $5 }' | sort -u |
        while read -r site; do
            # shellcheck disable=SC2016 # apt expands it
            apt-get indextargets --format '$(SOURCESENTRY)' "Site: $site"
        done | sed 's/:[0-9]*$//' | sort -u
}

# as_source_entries FILE: the same entries, with their keys and options, but for source packages.
as_source_entries() {
    sed -E -e '/^\s*deb-src\s/d' -e 's/^\s*deb(\s)/deb-src\1/' -e 's/^Types:.*/Types: deb-src/I' "$1"
}

# update_source_index FOLDER: also sets `private_apt` to the options that use it.
update_source_index() {
    local folder=$1 files index
    # A container often comes with no lists.
    if [[ -z $(distribution_source_files) ]]; then
        local sudo=()
        ((EUID == 0)) || sudo=(sudo)
        "${sudo[@]}" apt-get -q update || true
    fi
    mapfile -t files < <(distribution_source_files)
    if ((${#files[@]} == 0)); then
        echo "None of this system's apt sources offers libsfml-dev, so its source cannot be found." >&2
        return 1
    fi

    rm -rf "$folder/sources"
    mkdir -p "$folder"/{cache,lists/partial,sources}
    for index in "${!files[@]}"; do
        # An entry may hold a password.
        (umask 077 && as_source_entries "${files[index]}" >"$folder/sources/$index.${files[index]##*.}")
    done
    # The system's hooks are about the system's lists.
    printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success >"$folder/apt.conf"
    private_apt=(-q -c "$folder/apt.conf" -o Dir::Etc::SourceList=/dev/null
        -o Dir::Etc::SourceParts="$folder/sources" -o Dir::Cache="$folder/cache"
        -o Dir::State::Lists="$folder/lists" -o Dir::State::status=/dev/null)
    # With no network, the last lists and downloads will do.
    quietly apt-get "${private_apt[@]}" update || true
}

# download_source FOLDER PACKAGE VERSION: the folder exists only once apt has verified all of it.
download_source() {
    [[ -d $1 ]] && return
    mkdir -p "$1.partial"
    (cd "$1.partial" && apt-get "${private_apt[@]}" source --only-source --download-only "$2=$3") \
        >"$1.partial/log" 2>&1 && mv "$1.partial" "$1"
}

# download_sources FOLDER PACKAGE...: prints PACKAGE_VERSION for each, which names its subfolder.
download_sources() {
    local folder=$1 offered package versions version
    offered=$(apt-cache "${private_apt[@]}" showsrc --only-source "${@:2}" |
        awk '$1 == "Package:" { name = $2 } $1 == "Version:" { print name, $2 }')
    for package in "${@:2}"; do
        mapfile -t versions < <(awk -v name="$package" '$1 == name { print $2 }' <<<"$offered" |
            perl -MDpkg::Version -e 'chomp(@all = <>); print "$_\n" for sort { version_compare($b, $a) } @all')
        # A mirror can list a version whose files it does not have.
        for version in "${versions[@]}"; do
            if download_source "$folder/${package}_$version" "$package" "$version"; then
                [[ $version == "${versions[0]}" ]] ||
                    echo "Warning: the source of $package ${versions[0]} cannot be fetched." \
                        "$version is used instead, and may lack security fixes." >&2
                echo "${package}_$version"
                continue 2
            fi
        done
        ((${#versions[@]} == 0)) || cat "$folder/${package}_$version.partial/log" >&2
        echo "The source package $package cannot be fetched from this system's apt sources." >&2
        return 1
    done
}
