// The world's last few states, for going back with no snapshot from the shell.
#pragma once

#include "model/protocol.hpp"
#include "world/snapshot/image.hpp"

#include <deque>

namespace graft::host {

class ImageRing {
public:
    /// Of the world's tick, which is later than any that it has. The oldest may make way for it.
    void save(World& world) {
        constexpr std::size_t budget = std::size_t{128} << 20U;
        while (!images.empty() && (images.size() >= WorldStatus::mostSavedTicks ||
                                   (images.size() + 1) * images.back().bytes() > budget)) {
            spares.push_back(std::move(images.front()));
            images.pop_front();
        }
        WorldImage& image = images.emplace_back();
        if (!spares.empty()) {
            image = std::move(spares.back());
            spares.pop_back();
        }
        saveImage(world, image);
    }

    /// Null if it does not have that tick.
    [[nodiscard]] const WorldImage* find(std::uint64_t tick) const {
        const auto found = std::ranges::find(images, tick, tickOf);
        return found != images.end() ? &*found : nullptr;
    }

    /// It keeps their memory for the next ones.
    void forgetFrom(std::uint64_t tick) {
        for (; !images.empty() && tickOf(images.back()) >= tick; images.pop_back()) {
            spares.push_back(std::move(images.back()));
        }
    }
    void release() {
        images.clear();
        spares.clear();
    }

    [[nodiscard]] std::vector<std::uint64_t> ticks() const {
        std::vector<std::uint64_t> all(images.size());
        std::ranges::transform(images, all.begin(), tickOf);
        return all;
    }

private:
    static std::uint64_t tickOf(const WorldImage& image) { return image.rest.levelState.tick; }

    std::deque<WorldImage> images; ///< by tick
    std::vector<WorldImage> spares;
};

} // namespace graft::host
