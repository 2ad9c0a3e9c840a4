// The tests install a font that has Chinese, Japanese and Korean.
#include "session/glyph_cache.hpp"
#include "support/rig.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>

namespace graft::host {

BOOST_FIXTURE_TEST_CASE(an_installed_font_draws_what_the_pixel_font_lacks, Rig) {
    GlyphCache glyphs{{}};
    for (const char32_t character : {U'あ', U'跳', U'한'}) {
        const Picture* glyph = glyphs.find(character);
        BOOST_TEST_REQUIRE(glyph != nullptr);
        BOOST_TEST(glyph->width >= 10U);
        BOOST_TEST(std::ranges::count(glyph->pixels, 0xffffffff) > 5);
    }
    BOOST_TEST(glyphs.find(U'\U0010fffd') == nullptr);
}

} // namespace graft::host
