// A text level as its author wrote it, for an editor: what it says, and where it says it.
#pragma once

#include "assets/decoding.hpp"
#include "formats/toml_patch.hpp"
#include "levels/text_level.hpp"

#include <memory>

namespace graft::host {

/// What a level places: a type with properties.
struct Thing {
    std::string type;
    std::string id{};
    std::vector<NamedValue> properties{}; ///< in the order that they are written
    friend bool operator==(const Thing&, const Thing&) = default;
};

struct LegendEntry {
    char32_t character = 0;
    Thing thing{};
    Stack stack{}; ///< of other entries, in place of a thing
    friend bool operator==(const LegendEntry&, const LegendEntry&) = default;
};

/// As in a Level.
struct LevelSettings {
    std::string name;
    std::string next;
    std::string music;
    std::uint32_t gems = 0;
    std::uint32_t background = 0;
    std::uint32_t viewWidth = 0;
    std::uint32_t viewHeight = 0;
    Setup setup;
    friend bool operator==(const LevelSettings&, const LevelSettings&) = default;
};

struct LevelContent {
    LevelSettings settings;
    std::vector<LegendEntry> legend; ///< in the order that it is written
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::vector<std::uint16_t> cells; ///< row by row: 0 is empty, and n is `legend[n - 1]`
    friend bool operator==(const LevelContent&, const LevelContent&) = default;
};

struct LevelSource {
    std::string bytes;
    std::string text; ///< the same, unless they are UTF-16
    std::vector<TomlStatement> statements;
    LevelContent content;
};

using SourcePtr = std::shared_ptr<const LevelSource>;

struct LevelSourceJob {
    static constexpr DecoderMessage kind = DecoderMessage::levelSource;
    using Result = LevelSource;

    [[nodiscard]] LevelSource run() const;

    std::string name;
    std::string bytes;
};

/// Throws an Error that starts with `fileName:line:column`.
[[nodiscard]] SourcePtr readLevelSource(const std::string& bytes, const std::string& fileName,
                                        Origin origin);

} // namespace graft::host
