// What a catalogue says of its mods, and the reading of it: see assets/decoding.hpp.
#pragma once

#include "assets/decoding.hpp"
#include "model/manifest.hpp"

namespace graft::host {

/// One version of one mod.
struct Release {
    Manifest manifest{};
    std::string file{}; ///< the archive's name in the catalogue's folder
    std::uint64_t size = 0;
    std::string sha256{};
    // Each is the SHA-256 of a file in the catalogue's `pictures`, or empty. An example has paths.
    std::string icon{};
    std::string picture{};
    bool hasCode = false;
    std::vector<std::string> systems{};  ///< of `linux` and `windows`
    std::vector<std::string> problems{}; ///< that `graft check` found
    bool isChecked = true;               ///< not if the publisher's system cannot run it
};

struct CatalogIndex {
    static constexpr std::uint64_t format = 1;
    static constexpr std::size_t largestFile = 32 * mebibyte;
    static constexpr std::size_t mostReleases = 100'000;

    std::uint64_t serial = 0;        ///< each build has a higher one
    std::vector<Release> releases{}; ///< once checked: by name, and the newest of each first
};

/// It checks only the types of the values.
struct CatalogIndexJob {
    static constexpr DecoderMessage kind = DecoderMessage::catalogIndex;
    using Result = CatalogIndex;

    [[nodiscard]] Result run() const;

    std::string name;
    std::string json;
};

} // namespace graft::host
