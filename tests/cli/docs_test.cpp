#include "base/text.hpp"
#include "os/files.hpp"

#include <boost/test/unit_test.hpp>

#include <cctype>
#include <set>

namespace graft::host {
namespace {

struct DocPage {
    explicit DocPage(const fs::path& file) {
        const std::string text = readFile(file, mebibyte);
        bool isCode = false;
        for (const std::string_view line : split(text, '\n')) {
            isCode = isCode != line.starts_with("```");
            if (isCode || line.starts_with("    ")) {
                continue;
            }
            if (line.starts_with('#')) {
                anchors.insert(anchorOf(line.substr(line.find(' ') + 1)));
            }
            for (auto at = line.find("]("); at < line.size(); at = line.find("](", at + 2)) {
                links.emplace_back(line.substr(at + 2, line.find(')', at) - at - 2));
            }
        }
    }

    // As GitHub makes it.
    static std::string anchorOf(std::string_view heading) {
        std::string anchor;
        for (const unsigned char c : heading) {
            if (std::isalnum(c) != 0 || c == '_' || c == '-' || c == ' ') {
                anchor += c == ' ' ? '-' : static_cast<char>(std::tolower(c));
            }
        }
        return anchor;
    }

    std::set<std::string> anchors;
    std::vector<std::string> links;
};

void checkLinksOf(const fs::path& page) {
    for (const std::string& link : DocPage{page}.links) {
        const std::vector<std::string_view> parts = split(link, '#');
        const fs::path target = parts[0].empty() ? page : page.parent_path() / parts[0];
        const bool resolves =
            link.starts_with("http") ||
            (fs::exists(target) &&
             (parts.size() == 1 || DocPage{target}.anchors.contains(std::string{parts[1]})));
        BOOST_TEST(resolves, page.filename() << " links to " << link);
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(docs)

BOOST_AUTO_TEST_CASE(everyLinkAndPictureResolves) {
    for (const char* folder : {GRAFT_SOURCE_DIR, GRAFT_SOURCE_DIR "/docs"}) {
        for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
            if (entry.path().extension() == ".md") {
                checkLinksOf(entry.path());
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
