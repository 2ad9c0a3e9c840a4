// Lays frames out as a sprite sheet, and describes it as Aseprite's export would.
#pragma once

#include "model/picture.hpp"
#include "model/sheet.hpp"

namespace graft::host {

class SheetWriter {
public:
    /// Each animation starts a row. A picture that the sheet already has is used again, so that it
    /// need be painted only once. Of `run`, only the way of playing counts. Throws an Error.
    void addTag(const std::string& name, const Picture& image, const std::vector<SheetFrame>& from,
                FrameRun run, bool isMirrored);

    [[nodiscard]] Picture picture() const;
    [[nodiscard]] std::string json(const std::string& imageName) const;

private:
    struct Cell {
        Picture picture;
        std::uint32_t x = 0;
        std::uint32_t y = 0;
    };

    [[nodiscard]] const Cell& place(Picture part);

    std::vector<Cell> cells;
    std::vector<SheetFrame> frames;
    std::vector<SheetTag> tags;
    std::uint32_t width = 1;
    std::uint32_t height = 0;
    std::uint32_t rowTop = 0;
    std::uint32_t rowEnd = 0;
};

/// In double quotes, as both JSON and TOML read it.
[[nodiscard]] std::string quotedText(const std::string& text);

} // namespace graft::host
