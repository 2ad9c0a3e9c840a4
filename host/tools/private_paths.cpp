#include "tools/private_paths.hpp"

#include "tools/authoring/cmake.hpp"
#include "tools/authoring/plain_path.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {

void PrivatePaths::hide(const fs::path& folder, const std::string& name) {
    std::error_code absent;
    for (const fs::path& spelling : {folder, fs::weakly_canonical(folder, absent)}) {
        const std::string text = spelling.generic_string();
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
    std::string maps;
    for (const auto& [folder, name] : names) {
        // The build reaches such a folder only through a link, and CMake would split its name.
        if (isPlainPath(folder, badCharacters)) {
            maps += "\n    " + cmakeQuoted(fmt::format("{}={}", folder, name));
        }
    }
    return fmt::format(R"cmake(foreach(map IN ITEMS{})
    if(MSVC AND "${{CMAKE_C_COMPILER_ID}}${{CMAKE_CXX_COMPILER_ID}}" MATCHES Clang)
        add_compile_options("/clang:-ffile-prefix-map=${{map}}")
    elseif(MSVC)
        string(REPLACE / "\\" map "${{map}}")
        add_compile_options(/experimental:deterministic "/pathmap:${{map}}")
    else()
        add_compile_options("-ffile-prefix-map=${{map}}")
        # With link-time optimisation, the linker's step writes debugging data too.
        add_link_options("-ffile-prefix-map=${{map}}")
    endif()
endforeach()
)cmake",
                       maps);
}

std::string PrivatePaths::foundIn(std::string_view bytes) const {
    std::string longest;
    for (const auto& [folder, name] : names) {
        // One at the top, such as /tmp or /usr, says nothing of the author.
        if (!fs::path{folder}.parent_path().has_relative_path()) {
            continue;
        }
        for (const std::string& spelling : {folder, fs::path{folder}.make_preferred().string()}) {
            if (bytes.find(spelling) != std::string_view::npos) {
                longest = spelling;
            }
        }
    }
    return longest;
}

} // namespace graft::host
