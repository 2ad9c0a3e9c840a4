#include "platform/elf.hpp"

#include "base/error.hpp"

#include <elf.h>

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

} // namespace

std::string_view librarySection(std::string_view library, std::string_view name) {
    if (library.starts_with("MZ") || library.starts_with("\xcf\xfa\xed\xfe")) {
        throw Error{"it is built for Windows or macOS, not for Linux"};
    }
    if (!library.starts_with(ELFMAG)) {
        throw Error{library.empty() ? "it is not a plugin: the file is empty"
                                    : "it is not a plugin: the file is no shared library"};
    }
    const auto file = headerAt<Elf64_Ehdr>(library, 0);
    if (file.e_ident[EI_CLASS] != ELFCLASS64 || file.e_machine != thisMachine) {
        throw Error{"it is built for another kind of CPU"};
    }
    for (std::uint64_t i = 0; i < file.e_phnum; ++i) {
        const auto segment = headerAt<Elf64_Phdr>(library, file.e_phoff, i);
        part(library, segment.p_offset, segment.p_filesz);
    }
    for (std::uint64_t i = 0; i < file.e_shnum; ++i) {
        const auto table = headerAt<Elf64_Shdr>(library, file.e_shoff, file.e_shstrndx);
        const std::string_view names = part(library, table.sh_offset, table.sh_size);
        const auto section = headerAt<Elf64_Shdr>(library, file.e_shoff, i);
        const std::string_view rest =
            names.substr(std::min<std::size_t>(section.sh_name, names.size()));
        if (rest.substr(0, rest.find('\0')) == name) {
            headerAt<Elf64_Shdr>(library, file.e_shoff, file.e_shnum - 1U);
            return part(library, section.sh_offset, section.sh_size);
        }
    }
    return {};
}

} // namespace graft::host
