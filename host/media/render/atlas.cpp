#include "media/render/atlas.hpp"

#include "model/frame.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace graft::host {
namespace {

/// Fills square pages with rows of rectangles, which must come tallest first.
class ShelfPacker {
public:
    explicit ShelfPacker(std::uint32_t pageSide) : side(pageSide) {}

    [[nodiscard]] std::size_t pageCount() const { return pageHeights.size(); }

    void place(Atlas::Region& region) {
        const auto found = std::ranges::find_if(
            shelves, [&](const Shelf& shelf) { return shelf.filled + region.width <= side; });
        Shelf& shelf = found != shelves.end() ? *found : addShelf(region.height);
        region.page = shelf.page;
        region.x = shelf.filled;
        region.y = shelf.y;
        shelf.filled += region.width;
    }

private:
    struct Shelf {
        std::uint32_t page;
        std::uint32_t y;
        std::uint32_t filled;
    };

    Shelf& addShelf(std::uint32_t height) {
        std::uint32_t page = 0;
        while (page < pageHeights.size() && pageHeights[page] + height > side) {
            ++page;
        }
        if (page == pageHeights.size()) {
            pageHeights.push_back(0);
        }
        shelves.push_back({page, pageHeights[page], 0});
        pageHeights[page] += height;
        return shelves.back();
    }

    std::uint32_t side;
    std::vector<Shelf> shelves;
    std::vector<std::uint32_t> pageHeights;
};

/// Places the regions that are not empty, and gives the number of pages.
std::size_t packRegions(std::vector<Atlas::Region>& regions) {
    std::vector<Atlas::Region*> tallestFirst;
    std::uint32_t side = 1;
    for (Atlas::Region& region : regions) {
        if (region.width > 0) {
            tallestFirst.push_back(&region);
            side = std::max({side, region.width, region.height});
        }
    }
    std::ranges::stable_sort(tallestFirst, std::greater{}, &Atlas::Region::height);
    for (;; side = std::min(side + side / 4 + 1, ImageRequest::longestSide)) {
        ShelfPacker packer{side};
        for (Atlas::Region* region : tallestFirst) {
            packer.place(*region);
        }
        if (packer.pageCount() == 1 || side == ImageRequest::longestSide) {
            return packer.pageCount();
        }
    }
}

Atlas::Region unplacedRegion(const Picture& picture) {
    if (picture.pixels.empty() ||
        picture.pixels.size() != std::size_t{picture.width} * picture.height ||
        std::max(picture.width, picture.height) > ImageRequest::longestSide) {
        return {};
    }
    return {.width = picture.width, .height = picture.height};
}

} // namespace

Atlas::Atlas(std::shared_ptr<const Font> font, const std::vector<Picture>& images,
             const std::vector<Picture>& levelImages)
    : typeface(std::move(font)), imageCount(images.size() + 1) {
    const Picture white = Picture::filled(1, 1, 0xffffffff);
    std::vector<const Picture*> sources;
    const auto add = [&](const Picture& picture) {
        sources.push_back(&picture);
        regions.push_back(unplacedRegion(picture));
    };
    std::ranges::for_each(typeface->glyphs(), add);
    add(white);
    std::ranges::for_each(images, add);
    for (const Picture& picture : levelImages) {
        constexpr std::uint32_t side = ImageRequest::longestSide;
        levelStarts.push_back(regions.size());
        for (std::uint32_t top = 0; top < picture.height; top += side) {
            for (std::uint32_t left = 0; left < picture.width; left += side) {
                sources.push_back(&picture);
                regions.push_back({.width = std::min(side, picture.width - left),
                                   .height = std::min(side, picture.height - top),
                                   .left = left,
                                   .top = top});
            }
        }
    }
    levelStarts.push_back(regions.size());

    pagePictures.resize(packRegions(regions));
    for (const Region& region : regions) {
        Picture& page = pagePictures[region.page];
        page.width = std::max(page.width, region.x + region.width);
        page.height = std::max(page.height, region.y + region.height);
    }
    for (Picture& page : pagePictures) {
        page = Picture::filled(page.width, page.height, 0);
    }
    for (std::size_t i = 0; i < regions.size(); ++i) {
        const Region& region = regions[i];
        for (std::size_t y = 0; y < region.height; ++y) {
            std::copy_n(&sources[i]->pixels[(region.top + y) * sources[i]->width + region.left],
                        region.width, &pagePictures[region.page].at(region.x, region.y + y));
        }
    }
}

Atlas::Region Atlas::image(graft_image number) const {
    const std::span<const Region> all = parts(number);
    return all.empty() ? Region{} : all.front();
}

std::span<const Atlas::Region> Atlas::parts(graft_image number) const {
    if (number < imageCount) {
        return {&regions[typeface->glyphs().size() + number], 1};
    }
    const std::size_t index = number - firstLevelImage;
    if (number < firstLevelImage || index + 1 >= levelStarts.size()) {
        return {};
    }
    return {regions.data() + levelStarts[index], levelStarts[index + 1] - levelStarts[index]};
}

} // namespace graft::host
