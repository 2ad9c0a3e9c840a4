// Everything that can be drawn, packed into a few pictures so that draws can be batched.
#pragma once

#include "render/font.hpp"
#include "render/picture.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace graft::host {

class Atlas {
public:
    struct Region {
        std::uint32_t page = 0;
        std::uint32_t x = 0;
        std::uint32_t y = 0;
        std::uint32_t width = 0;
        std::uint32_t height = 0;
    };

    /// `images[n - 1]` is image n. One that is empty, has a side past `ImageRequest::longestSide`,
    /// or has the wrong number of pixels keeps its number and draws nothing.
    Atlas(std::shared_ptr<const Font> font, const std::vector<Picture>& images);

    [[nodiscard]] const Font& font() const { return *typeface; }
    [[nodiscard]] const std::vector<Picture>& pages() const { return pagePictures; }

    /// Image 0 is one white pixel. The region is empty if there is no such image.
    [[nodiscard]] Region image(graft_image number) const;

    /// `index` is from `Font::takeGlyph`.
    [[nodiscard]] Region glyph(std::size_t index) const { return regions[index]; }

private:
    std::shared_ptr<const Font> typeface;
    std::vector<Picture> pagePictures;
    std::vector<Region> regions; ///< the glyphs, then the images from 0
};

} // namespace graft::host
