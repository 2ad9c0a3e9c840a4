// The reading of a mod.toml: see assets/decoding.hpp.
#pragma once

#include "assets/decoding.hpp"
#include "model/manifest.hpp"
#include "model/type_rule.hpp"
#include "model/world_plan.hpp"

#include <string>
#include <vector>

namespace graft::host {

/// Another file of the mod's.
struct NamedFile {
    std::string path;   ///< empty for none
    std::string source; ///< `file:line:column` of where it is named
};

struct ModFile {
    static constexpr std::size_t largest = mebibyte;
    static constexpr std::size_t mostFonts = 8;
    static constexpr std::size_t mostNamedMods = 256; ///< in each list of them

    struct Rule {
        TypeRule rule; ///< still without its sheet
        NamedFile sheet;
    };

    /// What the file leaves out is empty, even the version.
    Manifest manifest{{}, {}, {}, {}, {}};
    std::string nameSource{};
    NamedFile icon{};
    std::vector<NamedFile> fonts{};
    std::vector<Rule> rules{}; ///< in the file's order
    std::vector<WorldPlan> worlds{};
    /// The first mistake. The name is read before all else, so that the right mod is blamed.
    std::string problem{};
};

struct ModFileJob {
    static constexpr DecoderMessage kind = DecoderMessage::modFile;
    using Result = ModFile;

    /// Throws an Error only if the file is not TOML.
    [[nodiscard]] ModFile run() const;

    std::string name;
    std::string bytes;
};

/// Whether it is one of those at the top of the file.
[[nodiscard]] bool isModFileKey(std::string_view key);

/// Runs the job where its origin asks, and checks the result.
[[nodiscard]] ModFile decodeModFile(Origin origin, const ModFileJob& job);

} // namespace graft::host
