// The decoding of a level, with all that it refers to: see assets/decoding.hpp.
#pragma once

#include "assets/decoding.hpp"
#include "model/level.hpp"
#include "model/picture.hpp"

#include <functional>

namespace graft::host {

/// What a map's reader asks of whoever has its files.
struct FileQuestion {
    enum class Kind : std::uint8_t { exists, contents, projectsAbove };

    Kind kind{};
    std::string path;
};

struct FileAnswer {
    bool exists = false;
    std::string contents{};
    std::vector<std::string> projects{};
};

struct DecodedLevel {
    Level level;
    std::vector<Picture> pictures{};
    /// Of what shapes play: tilesets, templates, class defaults and the sizes of images.
    std::string playHashes{};
};

/// In what the game itself relies on. The rest goes only to a world, which has its own sandbox.
[[nodiscard]] bool isSound(const DecodedLevel& decoded);

struct LevelJob {
    static constexpr DecoderMessage kind = DecoderMessage::level;
    using Result = DecodedLevel;
    /// It may throw an Error that starts with the file's path.
    using Ask = std::function<FileAnswer(const FileQuestion& question)>;

    [[nodiscard]] DecodedLevel run(const Ask& ask) const;

    std::string name;
    std::string bytes;
    bool isTiled = false;
};

/// Runs the job where its origin asks.
[[nodiscard]] DecodedLevel decodeLevel(Origin origin, const LevelJob& job,
                                       const LevelJob::Ask& ask);

} // namespace graft::host
