#include "os/library_header.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "os/library.hpp"

#include <fmt/format.h>

#include <elf.h>
#include <gnu/libc-version.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace graft::host {
namespace {

#if defined(__x86_64__)
constexpr Elf64_Half thisMachine = EM_X86_64;
#elif defined(__aarch64__)
constexpr Elf64_Half thisMachine = EM_AARCH64;
#else
#error "Graft runs on x86-64 and AArch64"
#endif

// Loading a library that is cut short would raise SIGBUS, or worse, succeed.
std::string_view part(std::string_view file, std::uint64_t offset, std::uint64_t size) {
    if (offset > file.size() || size > file.size() - offset) {
        throw Error{"the file is incomplete: it is cut short, or still being copied"};
    }
    return file.substr(offset, size);
}

template <class Header>
Header headerAt(std::string_view file, std::uint64_t offset, std::uint64_t index = 0) {
    Header header{};
    std::memcpy(&header, part(file, offset + index * sizeof header, sizeof header).data(),
                sizeof header);
    return header;
}

std::string_view textAt(std::string_view strings, std::uint64_t offset) {
    constexpr std::size_t longest = 256;
    const std::string_view rest = strings.substr(std::min(offset, strings.size()), longest);
    return rest.substr(0, rest.find('\0'));
}

std::string_view sectionAt(std::string_view library, std::uint64_t index) {
    const auto file = headerAt<Elf64_Ehdr>(library, 0);
    const auto section = headerAt<Elf64_Shdr>(library, file.e_shoff, index);
    return part(library, section.sh_offset, section.sh_size);
}

struct Table {
    std::string_view entries;
    std::string_view strings;
};

Table tableOf(std::string_view library, Elf64_Word type) {
    const auto file = headerAt<Elf64_Ehdr>(library, 0);
    for (std::uint64_t i = 0; i < file.e_shnum; ++i) {
        if (const auto section = headerAt<Elf64_Shdr>(library, file.e_shoff, i);
            section.sh_type == type) {
            return {sectionAt(library, i), sectionAt(library, section.sh_link)};
        }
    }
    return {};
}

std::vector<std::string_view> neededLibraries(std::string_view library) {
    const Table table = tableOf(library, SHT_DYNAMIC);
    std::vector<std::string_view> names;
    for (std::uint64_t i = 0; i < table.entries.size() / sizeof(Elf64_Dyn); ++i) {
        if (const auto entry = headerAt<Elf64_Dyn>(table.entries, 0, i); entry.d_tag == DT_NEEDED) {
            names.push_back(textAt(table.strings, entry.d_un.d_val));
        }
    }
    return names;
}

bool isNewer(const std::string& version, const std::string& other) {
    return ::strverscmp(version.c_str(), other.c_str()) > 0;
}

// The release of glibc that a symbol version came with; empty if it is another library's.
std::string glibcRelease(std::string_view version) {
    if (version == "GLIBC_ABI_DT_RELR") {
        return "2.36";
    }
    return version.starts_with("GLIBC_2") ? printable(version.substr(version.find('2'))) : "";
}

std::string neededGlibc(std::string_view library) {
    const Table table = tableOf(library, SHT_GNU_verneed);
    std::string newest;
    // The chains of a damaged file may overlap, but no sound one has more entries than this.
    std::size_t entriesLeft = table.entries.size() / sizeof(Elf64_Vernaux);
    for (std::uint64_t at = 0; entriesLeft > 0;) {
        const auto need = headerAt<Elf64_Verneed>(table.entries, at);
        --entriesLeft;
        std::uint64_t next = at + need.vn_aux;
        for (unsigned i = 0; i < need.vn_cnt && entriesLeft > 0; ++i, --entriesLeft) {
            const auto version = headerAt<Elf64_Vernaux>(table.entries, next);
            const std::string release = glibcRelease(textAt(table.strings, version.vna_name));
            newest = isNewer(release, newest) ? release : newest;
            next += version.vna_next;
        }
        if (need.vn_next == 0) {
            break;
        }
        at += need.vn_next;
    }
    return newest;
}

std::string_view cpuName(Elf64_Half machine) {
    switch (machine) {
    case EM_X86_64:
        return "x86-64";
    case EM_AARCH64:
        return "64-bit ARM";
    case EM_386:
        return "32-bit x86";
    case EM_ARM:
        return "32-bit ARM";
    case EM_RISCV:
        return "RISC-V";
    default:
        return "an unknown one";
    }
}

void checkFormat(std::string_view library) {
    if (library.starts_with("MZ") || library.starts_with("\xcf\xfa\xed\xfe") ||
        library.starts_with("\xca\xfe\xba\xbe")) {
        throw Error{foreignLibraryReason()};
    }
    if (!library.starts_with(ELFMAG)) {
        throw Error{library.empty() ? "it is not a plugin: the file is empty"
                                    : "it is not a plugin: the file is no shared library"};
    }
    const auto file = headerAt<Elf64_Ehdr>(library, 0);
    if (file.e_ident[EI_CLASS] != ELFCLASS64 || file.e_machine != thisMachine) {
        throw Error{fmt::format("it is built for another kind of CPU: {}, where this is {}",
                                cpuName(file.e_machine), cpuName(thisMachine))};
    }
    if (file.e_ident[EI_OSABI] != ELFOSABI_SYSV && file.e_ident[EI_OSABI] != ELFOSABI_GNU) {
        throw Error{"it is built for another system, not for Linux"};
    }
    for (std::uint64_t i = 0; i < file.e_phnum; ++i) {
        const auto segment = headerAt<Elf64_Phdr>(library, file.e_phoff, i);
        part(library, segment.p_offset, segment.p_filesz);
    }
    if (file.e_shnum == 0 || file.e_shoff == 0 || file.e_shstrndx == SHN_UNDEF) {
        throw Error{"its section headers have been removed, so its manifest cannot be found; ask "
                    "its author for a build that is stripped with plain strip, or not at all"};
    }
    headerAt<Elf64_Shdr>(library, file.e_shoff, file.e_shnum - 1U);
}

void checkCLibrary(std::string_view library) {
    for (const std::string_view name : neededLibraries(library)) {
        if (name == "libc.so" || name.starts_with("libc.musl")) {
            throw Error{"it is built for another system: Android or Alpine, not Linux with glibc"};
        }
    }
    const std::string installed = ::gnu_get_libc_version();
    if (const std::string needed = neededGlibc(library); isNewer(needed, installed)) {
        throw Error{fmt::format("it is built for a newer Linux: it needs glibc {}, and this system "
                                "has {}; ask its author for a build made on an older system",
                                needed, installed)};
    }
}

} // namespace

std::string_view librarySection(std::string_view library, std::string_view name) {
    checkFormat(library);
    checkCLibrary(library);
    const auto file = headerAt<Elf64_Ehdr>(library, 0);
    for (std::uint64_t i = 0; i < file.e_shnum; ++i) {
        const auto section = headerAt<Elf64_Shdr>(library, file.e_shoff, i);
        if (textAt(sectionAt(library, file.e_shstrndx), section.sh_name) == name) {
            return sectionAt(library, i);
        }
    }
    return {};
}

LibraryNeeds needsOf(std::string_view library) {
    constexpr std::size_t mostLibraries = 100;
    const std::vector<std::string_view> names = neededLibraries(library);
    if (names.size() > mostLibraries) {
        throw Error{fmt::format("it links to {} libraries, and the limit is {}", names.size(),
                                mostLibraries)};
    }
    const std::string glibc = neededGlibc(library);
    return {glibc.empty() ? "" : "glibc " + glibc, {names.begin(), names.end()}};
}

bool isPartOfSystem(std::string_view library) {
    constexpr std::array parts{"libc.so", "libm.so", "libdl.so", "libpthread.so", "ld-linux"};
    return std::ranges::any_of(parts, [&](const char* part) { return library.starts_with(part); });
}

} // namespace graft::host
