#include "media/images/png.hpp"
#include "media/render/raster.hpp"
#include "support/rig.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

BOOST_FIXTURE_TEST_CASE(a_link_to_an_image_outside_the_plugins_folder_is_refused, Rig) {
    constexpr graft_color secretColor = 0xff0000ff;
    scratch.write("mods/mod.toml", "");
    fs::create_symlink(scratch.write("secret.png", encodePng(Picture::filled(2, 2, secretColor))),
                       scratch / "mods/link.png");
    putMod("counter", modBytes("counter", "link.png"));
    start("map = 'c'\nlegend.c = 'counter.counter'");
    pollFiles();
    BOOST_TEST(rasterize(compose(*world().frame(), atlasCache.atlas())).at(160, 90) != secretColor);
    BOOST_TEST(told.says("only files inside its own folder"));
}

} // namespace graft::host
