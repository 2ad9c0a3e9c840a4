// Names a function from a library's table of symbols. It gives no files or lines, since libdw does
// not read this format.
#include "mods/source_lines.hpp"

#include "os/pe_file.hpp"

#include <boost/core/demangle.hpp>

namespace graft::host {

SourceLinesJob::Result SourceLinesJob::run() const {
    const std::string symbol = PeFile{library}.functionAt(offset);
    return symbol.empty() ? Result{} : Result{{boost::core::demangle(symbol.c_str()), "", 0}};
}

} // namespace graft::host
