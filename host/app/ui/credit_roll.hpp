// Who and what made the game, as a column that rolls.
#pragma once

#include "app/ui/overlay.hpp"
#include "mods/plugin_file.hpp"

namespace graft::host {

class CreditRoll {
public:
    static constexpr float width = 140;

    /// `first` is the mod whose ending this is; it may be null.
    CreditRoll(const Font& typeface, const std::vector<PluginPtr>& loaded, const PluginPtr& first);

    /// How far it can roll, in pixels, before its last line is in the middle of the page.
    [[nodiscard]] float length() const { return lines.back().y - 50; }
    /// On a dark band down the whole screen.
    void draw(Overlay& overlay, float middle, float rolled) const;

private:
    struct Line {
        float y = 0;
        std::string words;
        graft_color color = 0;
        std::optional<std::uint32_t> portrait{}; ///< that stands on it
    };

    void addCast(const Font& font);
    void addMod(const Font& font, const PluginFile& mod);
    void add(const Font& font, const std::string& heading, const std::string& words);

    std::vector<Line> lines;
    float bottom = 0;
};

} // namespace graft::host
