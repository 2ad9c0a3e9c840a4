#include "tools/private_paths.hpp"

#include "tools/authoring/plain_path.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {

void PrivatePaths::hide(const fs::path& folder, const std::string& name) {
    std::error_code absent;
    for (const fs::path& spelling : {folder, fs::weakly_canonical(folder, absent)}) {
        const std::string text = spelling.string();
        if (spelling.has_relative_path() &&
            std::ranges::count(names, text, &std::pair<std::string, std::string>::first) == 0) {
            names.emplace_back(text, name);
        }
    }
    std::ranges::stable_sort(names, {}, [](const auto& entry) { return entry.first.size(); });
}

void PrivatePaths::hideProject(const fs::path& project) {
    hide(project, ".");
    std::string name = "..";
    for (fs::path above = project.parent_path(); above.has_relative_path();
         above = above.parent_path()) {
        hide(above, name);
        name += "/..";
    }
}

std::string PrivatePaths::cmakeCode() const {
    std::string code;
    for (const auto& [folder, name] : names) {
        // The build reaches such a folder only through a link, and CMake would split its name.
        if (isPlainPath(folder, "=")) {
            // With link-time optimisation, the linker's step writes debugging data too.
            code += fmt::format("add_compile_options({0})\nadd_link_options({0})\n",
                                fmt::format("\"-ffile-prefix-map={}={}\"", folder, name));
        }
    }
    return code;
}

std::string PrivatePaths::foundIn(std::string_view bytes) const {
    std::string longest;
    for (const auto& [folder, name] : names) {
        // One at the top, such as /tmp or /usr, says nothing of the author.
        if (folder.rfind('/') > 0 && bytes.find(folder) != std::string_view::npos) {
            longest = folder;
        }
    }
    return longest;
}

} // namespace graft::host
