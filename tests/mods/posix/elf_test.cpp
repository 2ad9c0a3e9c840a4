// Libraries that are built for another machine than this one.
#include "mods/plugin_file.hpp"
#include "support/built.hpp"
#include "support/scratch.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

struct PatchedLibrary : Scratch {
    void expectRefusal(std::size_t at, std::string_view patch, std::string_view words) const {
        const fs::path file = write("a.so", std::string{library}.replace(at, patch.size(), patch));
        const std::string problem = readPlugin(file, false)->problem;
        BOOST_TEST(problem.find(words) != std::string::npos, problem << " lacks " << words);
    }

    std::string library = shippedPluginBytes("hud");
};

BOOST_FIXTURE_TEST_CASE(a_plugin_for_another_machine_is_refused_in_plain_words, PatchedLibrary) {
    expectRefusal(library.find("GLIBC_2."), std::string{"GLIBC_2.99"} + '\0',
                  "it needs glibc 2.99, and this system has 2.");
    expectRefusal(18, "\xf3", "another kind of CPU: RISC-V");
    expectRefusal(60, std::string(4, '\0'), "section headers");
    expectRefusal(7, "\x09", "another system");
    expectRefusal(library.find("libc.so.6"), "libc.musl", "Alpine");
    expectRefusal(0, "MZ", "Windows or macOS");
}

} // namespace
} // namespace graft::host
