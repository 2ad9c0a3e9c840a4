// Reads DWARF, by libdw.
#include "mods/source_lines.hpp"

#include <boost/core/demangle.hpp>
#include <dwarf.h>
#include <elfutils/libdw.h>
#include <gelf.h>

#include <memory>

namespace graft::host {
namespace {

Dwarf_Word numberAttribute(Dwarf_Die& entry, unsigned name) {
    Dwarf_Attribute attribute{};
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr(&entry, name, &attribute), &number);
    return number;
}

std::string functionName(Dwarf_Die& function) {
    for (const unsigned name : {DW_AT_linkage_name, DW_AT_name}) {
        Dwarf_Attribute attribute{};
        if (const char* text =
                dwarf_formstring(dwarf_attr_integrate(&function, name, &attribute))) {
            return name == DW_AT_name ? text : boost::core::demangle(text);
        }
    }
    return "a function";
}

// With its class and parameters, which the debugging data leaves out for a function that is local
// to its file. Empty if the library has no symbols.
std::string symbolAt(Elf* elf, GElf_Addr address) {
    for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf, section)) != nullptr;) {
        GElf_Shdr header{};
        if (gelf_getshdr(section, &header) == nullptr || header.sh_type != SHT_SYMTAB) {
            continue;
        }
        Elf_Data* symbols = elf_getdata(section, nullptr);
        GElf_Sym symbol{};
        for (int i = 0; gelf_getsym(symbols, i, &symbol) != nullptr; ++i) {
            const char* name = elf_strptr(elf, header.sh_link, symbol.st_name);
            if (address - symbol.st_value < symbol.st_size && name != nullptr) {
                return boost::core::demangle(name);
            }
        }
    }
    return {};
}

// The outermost first. libdw's own search misses the functions inside local classes and lambdas.
void addFunctionsAt(Dwarf_Addr address, Dwarf_Die& parent, std::vector<Dwarf_Die>& functions) {
    const std::size_t before = functions.size();
    Dwarf_Die entry{};
    for (int isPastEnd = dwarf_child(&parent, &entry); isPastEnd == 0 && functions.size() == before;
         isPastEnd = dwarf_siblingof(&entry, &entry)) {
        const int tag = dwarf_tag(&entry);
        if ((tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine) &&
            dwarf_haspc(&entry, address) > 0) {
            functions.push_back(entry);
        }
        addFunctionsAt(address, entry, functions);
    }
}

std::vector<SourceLine> linesInUnit(Dwarf_Die& unit, Dwarf_Addr address,
                                    const std::string& symbol) {
    Dwarf_Line* row = dwarf_getsrc_die(&unit, address);
    int line = 0;
    dwarf_lineno(row, &line);
    const char* file = dwarf_linesrc(row, nullptr, nullptr);
    Dwarf_Files* files = nullptr;
    dwarf_getsrcfiles(&unit, &files, nullptr);
    std::vector<Dwarf_Die> functions;
    addFunctionsAt(address, unit, functions);

    std::vector<SourceLine> lines;
    for (; functions.size() > 1 && file != nullptr; functions.pop_back()) {
        Dwarf_Die& inlined = functions.back();
        lines.push_back({functionName(inlined), file, static_cast<std::uint64_t>(line)});
        file = dwarf_filesrc(files, numberAttribute(inlined, DW_AT_call_file), nullptr, nullptr);
        line = static_cast<int>(numberAttribute(inlined, DW_AT_call_line));
    }
    if (file != nullptr) {
        const bool isDescribed = symbol.empty() && !functions.empty();
        lines.push_back({isDescribed ? functionName(functions.front()) : symbol, file,
                         static_cast<std::uint64_t>(line)});
    }
    return lines;
}

// Unit by unit, since clang writes no index of addresses.
std::vector<SourceLine> linesAt(Dwarf* debugging, Dwarf_Addr address) {
    Dwarf_CU* current = nullptr;
    Dwarf_Die unit{};
    while (dwarf_get_units(debugging, current, &current, nullptr, nullptr, &unit, nullptr) == 0) {
        if (dwarf_haspc(&unit, address) > 0) {
            return linesInUnit(unit, address, symbolAt(dwarf_getelf(debugging), address));
        }
    }
    return {};
}

} // namespace

SourceLinesJob::Result SourceLinesJob::run() const {
    std::string image = library; // libelf may write in it
    elf_version(EV_CURRENT);
    const std::unique_ptr<Elf, decltype(&elf_end)> elf{elf_memory(image.data(), image.size()),
                                                       elf_end};
    const std::unique_ptr<Dwarf, decltype(&dwarf_end)> debugging{
        elf ? dwarf_begin_elf(elf.get(), DWARF_C_READ, nullptr) : nullptr, dwarf_end};
    return linesAt(debugging.get(), offset);
}

} // namespace graft::host
