// The shape of the host's source: see docs/architecture.md.
#include "base/text.hpp"
#include "os/files.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <map>

namespace graft::host {
namespace {

struct HostSources {
    HostSources() {
        const fs::path host = GRAFT_SOURCE_DIR "/host";
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator{host}) {
            if (const fs::path& path = entry.path(); path.extension().native().ends_with("pp")) {
                files[path.lexically_relative(host)] = readFile(path, mebibyte);
            }
        }
        BOOST_REQUIRE(files.size() > 100U);
    }

    /// Past the last layer's, if the path does not start with a layer.
    [[nodiscard]] std::size_t rankOf(const fs::path& path) const {
        return static_cast<std::size_t>(std::ranges::find(layers, path.begin()->native()) -
                                        layers.begin());
    }

    std::vector<std::string_view> layers = split(GRAFT_LAYERS, '/');
    std::map<fs::path, std::string> files; ///< by their paths from `host`
};

BOOST_FIXTURE_TEST_SUITE(host_layers, HostSources)

BOOST_AUTO_TEST_CASE(a_layer_includes_only_itself_and_those_below_it) {
    constexpr std::string_view directive = "#include \"";
    for (const auto& [path, text] : files) {
        BOOST_TEST((rankOf(path) < layers.size() || path == "main.cpp"), path << " is in no layer");
        for (const std::string_view line : split(text, '\n')) {
            if (line.starts_with(directive)) {
                const std::size_t included = rankOf(line.substr(directive.size()));
                BOOST_TEST((included < layers.size() && included <= rankOf(path)),
                           path << " must not have " << line);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(no_folder_is_a_heap) {
    std::map<fs::path, int> counts;
    for (const auto& [path, text] : files) {
        ++counts[path.parent_path()];
    }
    for (const auto& [folder, count] : counts) {
        BOOST_TEST(count <= 32, folder << " has " << count << " files; give some a folder");
    }
}

BOOST_AUTO_TEST_CASE(portable_code_does_not_name_the_system) {
    const auto isOneSystems = [](const fs::path& folder) {
        return folder == "posix" || folder == "x11" || folder == "win32";
    };
    for (const auto& [path, text] : files) {
        if (std::any_of(path.begin(), path.end(), isOneSystems)) {
            continue;
        }
        for (const char* word :
             {"posix/", "<unistd.h>", "<sys/", "<fcntl.h>", "<dlfcn.h>", "<csignal>", "escriptor",
              " SIG", "(SIG", "\".so", "ELF", "/proc/", "/dev/", "<X11/", "win32/", "_WIN32",
              "<windows.h>", " HANDLE", "\".dll"}) {
            BOOST_TEST(text.find(word) == std::string::npos, path << " has " << word);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
