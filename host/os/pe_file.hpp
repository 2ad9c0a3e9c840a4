// Looks into a Windows library without loading it. It works on any system, so that a library which
// was cross-built can be checked.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// It points into the bytes that it is given. Each failure is an Error, in a modder's words.
class PeFile {
public:
    /// Refuses anything but a whole library for x86-64.
    explicit PeFile(std::string_view library);

    /// Empty if there is no such section.
    [[nodiscard]] std::string_view section(std::string_view name) const;
    /// The libraries that it links to.
    [[nodiscard]] std::vector<std::string> imports() const;
    /// The symbol of the function at this distance from the loaded library's start. Empty if the
    /// library has no symbols.
    [[nodiscard]] std::string functionAt(std::uint64_t address) const;

private:
    struct Section {
        std::string_view name;
        std::uint32_t address;
        std::string_view contents;
    };

    /// From an address in the loaded library to the end of its section. Empty if it is in none.
    [[nodiscard]] std::string_view from(std::uint32_t address) const;

    std::vector<Section> sections;
    std::uint32_t importTable = 0;
    std::string_view symbols;
    std::string_view longNames;
};

/// Of the libraries that a compiler's runtime may link to.
[[nodiscard]] bool isPartOfWindows(std::string_view library);

} // namespace graft::host
