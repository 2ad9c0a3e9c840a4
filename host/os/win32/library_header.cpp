#include "os/library_header.hpp"

#include "base/text.hpp"
#include "os/library.hpp"
#include "os/win32/pe_file.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

std::string_view cpuName(WORD machine) {
    switch (machine) {
    case IMAGE_FILE_MACHINE_I386:
        return "32-bit x86";
    case IMAGE_FILE_MACHINE_ARM64:
        return "64-bit ARM";
    case IMAGE_FILE_MACHINE_ARMNT:
        return "32-bit ARM";
    default:
        return "an unknown one";
    }
}

PeFile checkedLibrary(std::string_view library) {
    if (library.starts_with("\177ELF") || library.starts_with("\xcf\xfa\xed\xfe") ||
        library.starts_with("\xca\xfe\xba\xbe")) {
        throw Error{foreignLibraryReason()};
    }
    constexpr const char* noLibrary = "it is not a plugin: the file is no shared library";
    if (!library.starts_with("MZ")) {
        throw Error{library.empty() ? "it is not a plugin: the file is empty" : noLibrary};
    }
    PeFile file{library};
    const IMAGE_FILE_HEADER& header = file.headers.FileHeader;
    if (!file.isPe() || (header.Characteristics & IMAGE_FILE_DLL) == 0) {
        throw Error{noLibrary};
    }
    if (header.Machine != IMAGE_FILE_MACHINE_AMD64 ||
        file.headers.OptionalHeader.Magic != IMAGE_NT_OPTIONAL_HDR64_MAGIC) {
        throw Error{fmt::format("it is built for another kind of CPU: {}, where this is x86-64",
                                cpuName(header.Machine))};
    }
    static_cast<void>(file.strings()); // they come last
    return file;
}

} // namespace

std::string_view librarySection(std::string_view library, std::string_view name) {
    const PeFile file = checkedLibrary(library);
    for (const IMAGE_SECTION_HEADER& section : file.sections) {
        if (PeFile::textOf({reinterpret_cast<const char*>(section.Name), sizeof section.Name}) ==
            name) {
            // Microsoft's incremental linker pads a section's start with nulls.
            const std::string_view contents = file.contentsOf(section);
            return contents.substr(std::min(contents.find_first_not_of('\0'), contents.size()));
        }
    }
    return {};
}

LibraryNeeds needsOf(std::string_view library) {
    constexpr std::size_t mostLibraries = 100;
    constexpr std::size_t longestName = 256;
    const PeFile file{library};
    std::string_view table = file.from(
        file.headers.OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress);
    LibraryNeeds needs;
    for (IMAGE_IMPORT_DESCRIPTOR entry{}; table.size() >= sizeof entry;
         table.remove_prefix(sizeof entry)) {
        std::memcpy(&entry, table.data(), sizeof entry);
        if (entry.Name == 0) {
            break;
        }
        if (needs.libraries.size() == mostLibraries) {
            throw Error{fmt::format("it links to more than {} libraries", mostLibraries)};
        }
        needs.libraries.push_back(
            printable(PeFile::textOf(file.from(entry.Name).substr(0, longestName)), longestName));
    }
    return needs;
}

} // namespace graft::host
