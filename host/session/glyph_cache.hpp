// The characters that the pixel font lacks, from the mods' fonts or else from installed ones.
#pragma once

#include "media/text/font.hpp"
#include "mods/plugin_file.hpp"

#include <chrono>
#include <map>
#include <mutex>

namespace graft::host {

class GlyphCache final : public GlyphSource {
public:
    /// A mod that loads later has its fonts tried first.
    explicit GlyphCache(const std::vector<PluginPtr>& loadOrder);

    [[nodiscard]] const Picture* find(char32_t character) override;

    /// What is wrong with the mods' fonts. Those fonts are left out.
    [[nodiscard]] const std::vector<std::string>& problems() const { return errors; }

private:
    using Clock = std::chrono::steady_clock;

    struct Face {
        Face(std::string called, Origin from, std::function<std::string()> reader,
             std::uint32_t indexInFile);

        /// Throws an Error.
        [[nodiscard]] std::optional<Picture> draw(char32_t character) const;

        std::string name;
        Origin origin;
        std::function<std::string()> read;
        std::uint32_t index;
        std::uint64_t number;
        bool isBroken = false;
    };

    std::optional<Picture> draw(char32_t character, const std::string& language);

    std::mutex mutex;
    std::vector<Face> modFaces;
    std::map<std::pair<fs::path, std::uint32_t>, Face> installedFaces;
    std::map<std::pair<char32_t, std::string>, std::optional<Picture>> glyphs; ///< by language too
    std::vector<std::string> errors;
    /// The time that drawing has taken is paid back from now until then.
    Clock::time_point busyUntil;
};

} // namespace graft::host
