// Draws the world map, from the pictures in `assets/ui/map`.
#pragma once

#include "app/map/map_walker.hpp"
#include "app/ui/overlay.hpp"

namespace graft::host {

class MapPainter {
public:
    /// Throws an Error if a picture cannot be read.
    explicit MapPainter(const fs::path& assets);

    /// Its landscape, paths and stops.
    void drawPage(Overlay& overlay, const MapPage& page, Seconds age) const;
    void drawWalker(Overlay& overlay, const MapPage& page, const MapWalker& walker,
                    Seconds age) const;
    /// The panel at the foot of the map.
    static void drawDetails(Overlay& overlay, const MapStop& stop);

private:
    void drawStop(Overlay& overlay, const MapStop& stop) const;

    std::vector<Picture> landscapes; ///< for each of `worldLooks`
    Picture markers; ///< shut, open and finished; open and finished extras; and a step of a path
    Picture sprout;  ///< standing, blinking and four steps, to the right and then to the left
};

} // namespace graft::host
