#include "media/text/translations.hpp"
#include "support/scratch.hpp"

#include <boost/test/unit_test.hpp>

#include <cstdlib>

namespace graft::host {

BOOST_FIXTURE_TEST_CASE(the_locale_chooses_the_language, Scratch) {
    write("text/pt.toml", "");
    write("text/pt_BR.toml", "");
    const std::vector<AssetFolder> folders{{*this / "", Origin::game}};
    const auto chosen = [&](const char* requests, const char* locale) {
        setenv("LANGUAGE", requests, 1);
        setenv("LC_ALL", locale, 1);
        return systemLanguage(folders);
    };
    BOOST_TEST(chosen("", "pt_BR.UTF-8") == "pt_BR");
    BOOST_TEST(chosen("de:pt_PT", "pt_BR.UTF-8") == "pt");
    BOOST_TEST(chosen("../text/pt", "C") == "en");
}

} // namespace graft::host
