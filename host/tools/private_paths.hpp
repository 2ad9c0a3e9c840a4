// Keeps the names of an author's folders out of a library that is built to be shared.
#pragma once

#include "os/files.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace graft::host {

class PrivatePaths {
public:
    /// g++ and clang split -ffile-prefix-map=OLD=NEW at different signs.
    static constexpr std::string_view badCharacters = "=";

    /// The library will call the folder `name`, under this spelling and with its links followed.
    void hide(const fs::path& folder, const std::string& name);
    /// The project becomes `.`, and the folders above it `..` and so on.
    void hideProject(const fs::path& project);

    /// CMake code, to follow `project`, that has the compiler rename them in debugging data and in
    /// `__FILE__`.
    [[nodiscard]] std::string cmakeCode() const;

    /// One of the folders that the bytes still name; empty if there is none.
    [[nodiscard]] std::string foundIn(std::string_view bytes) const;

private:
    /// The shortest first, since compilers take the last that matches.
    std::vector<std::pair<std::string, std::string>> names;
};

} // namespace graft::host
