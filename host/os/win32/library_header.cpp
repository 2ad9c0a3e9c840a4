#include "os/library_header.hpp"

#include "base/error.hpp"
#include "os/library.hpp"
#include "os/pe_file.hpp"

namespace graft::host {

std::string_view librarySection(std::string_view library, std::string_view name) {
    if (library.starts_with("\177ELF") || library.starts_with("\xcf\xfa\xed\xfe") ||
        library.starts_with("\xca\xfe\xba\xbe")) {
        throw Error{foreignLibraryReason()};
    }
    return PeFile{library}.section(name);
}

LibraryNeeds needsOf(std::string_view library) {
    return {{}, PeFile{library}.imports()};
}

bool isPartOfSystem(std::string_view library) {
    return isPartOfWindows(library);
}

} // namespace graft::host
