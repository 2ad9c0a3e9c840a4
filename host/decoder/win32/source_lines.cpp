// Names a function from a DLL's table of symbols. No packaged library reads a DLL's debugging data
// from memory, so there are no files or lines.
#include "mods/source_lines.hpp"

#include "os/win32/pe_file.hpp"

#include <boost/core/demangle.hpp>

namespace graft::host {

SourceLinesJob::Result SourceLinesJob::run() const {
    const PeFile file{library};
    const IMAGE_FILE_HEADER& header = file.headers.FileHeader;
    const std::string_view strings = file.strings();
    std::string nearest;
    std::uint64_t nearestStart = 0;
    IMAGE_SYMBOL symbol{};
    for (std::uint64_t i = 0; !strings.empty() && i < header.NumberOfSymbols;
         i += 1U + symbol.NumberOfAuxSymbols) {
        symbol = file.at<IMAGE_SYMBOL>(header.PointerToSymbolTable, i);
        const auto section = static_cast<std::size_t>(symbol.SectionNumber - 1);
        if (!ISFCN(symbol.Type) || section >= file.sections.size()) {
            continue;
        }
        const std::uint64_t start =
            file.sections[section].VirtualAddress + std::uint64_t{symbol.Value};
        if (start <= offset && start > nearestStart) {
            nearestStart = start;
            nearest = PeFile::textOf(
                symbol.N.Name.Short != 0
                    ? std::string_view{reinterpret_cast<const char*>(&symbol.N), sizeof symbol.N}
                    : strings.substr(symbol.N.Name.Long));
        }
    }
    return nearest.empty() ? Result{} : Result{{boost::core::demangle(nearest.c_str()), "", 0}};
}

} // namespace graft::host
