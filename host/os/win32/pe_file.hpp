// The headers of a DLL, read from its bytes with every offset checked.
#pragma once

#include "base/error.hpp"
#include "os/win32/api.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

namespace graft::host {

class PeFile {
public:
    /// Throws an Error if the file ends within its headers or its sections.
    explicit PeFile(std::string_view file)
        : bytes(file), start(static_cast<DWORD>(at<IMAGE_DOS_HEADER>(0).e_lfanew)),
          headers(at<IMAGE_NT_HEADERS64>(start)) {
        const std::uint64_t table = start + offsetof(IMAGE_NT_HEADERS64, OptionalHeader) +
                                    headers.FileHeader.SizeOfOptionalHeader;
        for (WORD i = 0; isPe() && i < headers.FileHeader.NumberOfSections; ++i) {
            static_cast<void>(
                contentsOf(sections.emplace_back(at<IMAGE_SECTION_HEADER>(table, i))));
        }
    }

    [[nodiscard]] bool isPe() const { return headers.Signature == IMAGE_NT_SIGNATURE; }

    [[nodiscard]] std::string_view part(std::uint64_t offset, std::uint64_t size) const {
        if (offset > bytes.size() || size > bytes.size() - offset) {
            throw Error{"the file is incomplete: it is cut short, or still being copied"};
        }
        return bytes.substr(offset, size);
    }

    template <class Header>
    [[nodiscard]] Header at(std::uint64_t offset, std::uint64_t index = 0) const {
        Header header{};
        std::memcpy(&header, part(offset + index * sizeof header, sizeof header).data(),
                    sizeof header);
        return header;
    }

    [[nodiscard]] std::string_view contentsOf(const IMAGE_SECTION_HEADER& section) const {
        return part(section.PointerToRawData, section.SizeOfRawData);
    }

    /// From an address in the loaded library to the end of its section. Empty if it is in none.
    [[nodiscard]] std::string_view from(DWORD address) const {
        for (const IMAGE_SECTION_HEADER& section : sections) {
            if (address - section.VirtualAddress < section.SizeOfRawData) {
                return contentsOf(section).substr(address - section.VirtualAddress);
            }
        }
        return {};
    }

    /// The long names of the symbols. Empty if the library has been stripped.
    [[nodiscard]] std::string_view strings() const {
        const IMAGE_FILE_HEADER& file = headers.FileHeader;
        const std::uint64_t offset =
            file.PointerToSymbolTable + std::uint64_t{file.NumberOfSymbols} * IMAGE_SIZEOF_SYMBOL;
        return file.PointerToSymbolTable != 0 ? part(offset, at<DWORD>(offset)) : "";
    }

    /// Up to its first null.
    [[nodiscard]] static std::string_view textOf(std::string_view letters) {
        return letters.substr(0, letters.find('\0'));
    }

    std::string_view bytes;
    std::uint64_t start;
    IMAGE_NT_HEADERS64 headers;
    std::vector<IMAGE_SECTION_HEADER> sections;
};

} // namespace graft::host
