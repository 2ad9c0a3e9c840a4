// Everything that can be drawn, packed into a few pictures so that draws can be batched.
#pragma once

#include "media/text/font.hpp"
#include "model/picture.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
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
        /// Where it starts in its picture, which is cut up if it is larger than a page.
        std::uint32_t left = 0;
        std::uint32_t top = 0;
    };

    /// `images[n - 1]` is image n. One that is empty, has a side past `ImageRequest::longestSide`,
    /// or has the wrong number of pixels keeps its number and draws nothing. The level's pictures
    /// are numbered from `firstLevelImage`, and may be of any size.
    Atlas(std::shared_ptr<const Font> font, const std::vector<Picture>& images,
          const std::vector<Picture>& levelImages = {});

    [[nodiscard]] const Font& font() const { return *typeface; }
    [[nodiscard]] const std::vector<Picture>& pages() const { return pagePictures; }

    /// Image 0 is one white pixel. The region is empty if there is no such image.
    [[nodiscard]] Region image(graft_image number) const;
    /// Its parts in reading order; `image` gives the first. None if there is no such image.
    [[nodiscard]] std::span<const Region> parts(graft_image number) const;

    /// `index` is a `Glyph::index`.
    [[nodiscard]] Region glyph(std::size_t index) const { return regions[index]; }

private:
    std::shared_ptr<const Font> typeface;
    std::vector<Picture> pagePictures;
    std::vector<Region> regions; ///< the glyphs, then the images from 0, then the level's
    std::size_t imageCount = 0;
    std::vector<std::size_t> levelStarts; ///< in `regions`, of each level image and of their end
};

} // namespace graft::host
