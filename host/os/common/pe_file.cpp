// The offsets are those of Microsoft's "PE Format".
#include "os/pe_file.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace graft::host {
namespace {

constexpr std::size_t peSymbolSize = 18;
constexpr const char* notLibrary = "it is not a plugin: the file is no shared library";

std::string_view pePart(std::string_view file, std::uint64_t offset, std::uint64_t size) {
    if (offset > file.size() || size > file.size() - offset) {
        throw Error{"the file is incomplete: it is cut short, or still being copied"};
    }
    return file.substr(offset, size);
}

template <class Number = std::uint32_t>
Number peNumber(std::string_view file, std::uint64_t offset) {
    Number number = 0;
    std::memcpy(&number, pePart(file, offset, sizeof number).data(), sizeof number);
    return number;
}

std::string_view untilNull(std::string_view letters, std::size_t longest) {
    return letters.substr(0, std::min(letters.find('\0'), longest));
}

void checkMachine(std::uint16_t machine) {
    constexpr std::uint16_t x86And64 = 0x8664;
    constexpr std::array<std::pair<std::uint16_t, std::string_view>, 3> others{
        {{0x14c, "32-bit x86"}, {0xaa64, "64-bit ARM"}, {0x1c4, "32-bit ARM"}}};
    if (machine != x86And64) {
        const auto* known = std::ranges::find(others, machine, [](auto cpu) { return cpu.first; });
        throw Error{fmt::format("it is built for another kind of CPU: {}, where this is x86-64",
                                known != others.end() ? known->second : "an unknown one")};
    }
}

} // namespace

PeFile::PeFile(std::string_view library) {
    if (!library.starts_with("MZ")) {
        throw Error{library.empty() ? "it is not a plugin: the file is empty" : notLibrary};
    }
    const std::uint64_t signature = peNumber(library, 0x3c);
    const std::string_view header = pePart(library, signature + 4, 20);
    constexpr std::uint16_t isLibraryFlag = 0x2000;
    if (library.substr(signature, 4) != std::string_view{"PE\0\0", 4} ||
        (peNumber<std::uint16_t>(header, 18) & isLibraryFlag) == 0) {
        throw Error{notLibrary};
    }
    checkMachine(peNumber<std::uint16_t>(header, 0));

    const std::string_view optionalHeader =
        pePart(library, signature + 24, peNumber<std::uint16_t>(header, 16));
    importTable = peNumber(optionalHeader, 120);
    constexpr std::size_t sectionSize = 40;
    for (std::size_t i = 0; i < peNumber<std::uint16_t>(header, 2); ++i) {
        const std::string_view entry =
            pePart(library, signature + 24 + optionalHeader.size() + i * sectionSize, sectionSize);
        sections.push_back({untilNull(entry, 8), peNumber(entry, 12),
                            pePart(library, peNumber(entry, 20), peNumber(entry, 16))});
    }
    if (const std::uint64_t table = peNumber(header, 8); table != 0) {
        symbols = pePart(library, table, peNumber(header, 12) * peSymbolSize);
        longNames =
            pePart(library, table + symbols.size(), peNumber(library, table + symbols.size()));
    }
}

std::string_view PeFile::section(std::string_view name) const {
    const auto found = std::ranges::find(sections, name, &Section::name);
    const std::string_view contents = found != sections.end() ? found->contents : "";
    // Microsoft's incremental linker may put nulls before the contents.
    return contents.substr(std::min(contents.find_first_not_of('\0'), contents.size()));
}

std::string_view PeFile::from(std::uint32_t address) const {
    for (const Section& candidate : sections) {
        if (address - candidate.address < candidate.contents.size()) {
            return candidate.contents.substr(address - candidate.address);
        }
    }
    return {};
}

std::vector<std::string> PeFile::imports() const {
    constexpr std::size_t mostLibraries = 100;
    constexpr std::size_t longestName = 256;
    constexpr std::size_t entrySize = 20;
    std::vector<std::string> names;
    for (std::string_view table = from(importTable);
         table.size() >= entrySize && peNumber(table, 12) != 0; table.remove_prefix(entrySize)) {
        if (names.size() == mostLibraries) {
            throw Error{fmt::format("it links to more than {} libraries", mostLibraries)};
        }
        names.push_back(printable(untilNull(from(peNumber(table, 12)), longestName), longestName));
    }
    return names;
}

// A symbol has no size, so the function is the last that starts before the address.
std::string PeFile::functionAt(std::uint64_t address) const {
    constexpr std::uint16_t functionType = 0x20;
    std::string_view nearest;
    std::uint64_t nearestStart = 0;
    for (std::size_t at = 0; at < symbols.size();) {
        const std::string_view symbol = symbols.substr(at, peSymbolSize);
        at += peSymbolSize * (1U + peNumber<std::uint8_t>(symbol, 17));
        const std::size_t index = peNumber<std::uint16_t>(symbol, 12) - std::size_t{1};
        if (peNumber<std::uint16_t>(symbol, 14) != functionType || index >= sections.size()) {
            continue;
        }
        const std::uint64_t start = std::uint64_t{sections[index].address} + peNumber(symbol, 8);
        if (start <= address && start > nearestStart) {
            nearestStart = start;
            nearest = peNumber(symbol, 0) != 0 ? symbol.substr(0, 8)
                                               : longNames.substr(std::min<std::size_t>(
                                                     peNumber(symbol, 4), longNames.size()));
        }
    }
    return std::string{untilNull(nearest, nearest.size())};
}

bool isPartOfWindows(std::string_view library) {
    constexpr std::array starts{"api-ms-win-", "kernel32.", "ntdll.", "msvcrt.",
                                "ucrtbase.",   "advapi32.", "bcrypt."};
    return std::ranges::any_of(
        starts, [&](const char* start) { return boost::istarts_with(library, start); });
}

} // namespace graft::host
