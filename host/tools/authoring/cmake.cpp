#include "tools/authoring/cmake.hpp"

#include "base/text.hpp"
#include "os/system.hpp"
#include "os/tool.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <thread>

namespace graft::host {
namespace {

bool isInstalled(const char* tool) {
    return !findOnPath(tool).empty();
}

bool reportsError(std::string_view line) {
    constexpr std::array signs{"error: ", "multiple definition of", "undefined reference to",
                               "error C", "error LNK"};
    return line.starts_with("CMake Error") || std::ranges::any_of(signs, [&](const char* sign) {
               return line.find(sign) != std::string_view::npos;
           });
}

} // namespace

std::string preferredGenerator() {
    // Ninja starts sooner than Make.
    if (thisSystem() != System::windows) {
        return isInstalled("ninja") ? "Ninja" : "";
    }
    // CMake's own choice is Visual Studio, which alone finds a compiler that is not on the PATH.
    const bool hasCompiler = std::getenv("CXX") != nullptr || // NOLINT(concurrency-mt-unsafe)
                             std::ranges::any_of(std::array{"g++", "cl", "clang++"}, isInstalled);
    if (hasCompiler && isInstalled("ninja")) {
        return "Ninja";
    }
    return hasCompiler && isInstalled("mingw32-make") ? "MinGW Makefiles" : "";
}

std::vector<std::string> buildCommand(const fs::path& folder, const std::string& configuration) {
    const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
    return {"cmake",       "--build",    folder.generic_string(), "--config",
            configuration, "--parallel", std::to_string(cores)};
}

std::string cmakeQuoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (std::string_view{"\\\"$;@"}.find(c) != std::string_view::npos) {
            quoted += '\\';
        }
        quoted += c;
    }
    return quoted + '"';
}

std::string firstError(std::string_view output, const fs::path& project) {
    const std::vector<std::string_view> lines = split(output, '\n');
    const auto found = std::find_if(lines.begin(), lines.end(), reportsError);
    if (found == lines.end()) {
        return {};
    }
    std::string error{*found};
    if (found->starts_with("CMake Error")) {
        // Its message follows, indented.
        for (auto line = found + 1; line != lines.end() && line->starts_with("  "); ++line) {
            error += line->substr(1);
        }
    }
    boost::algorithm::erase_all(error, (project / "").generic_string());
    boost::algorithm::erase_all(error, (project / "").make_preferred().string());
    // The game's font lacks the quotes that g++ uses.
    boost::algorithm::replace_all(error, "\u2018", "'");
    boost::algorithm::replace_all(error, "\u2019", "'");
    return error;
}

} // namespace graft::host
