#include "os/system.hpp"

#include "base/text.hpp"

namespace graft::host {

System thisSystem() {
    return System::gnuLinux;
}

std::vector<std::string> displayLanguages() {
    return {};
}

std::string pastedWord(std::string_view text) {
    return shellQuoted(text);
}

std::string pastedProgram(const fs::path& program) {
    return shellQuoted(program.native());
}

fs::path comparablePath(const fs::path& path) {
    std::error_code failure;
    fs::path real = fs::weakly_canonical(fs::absolute(path), failure);
    return failure ? path : real;
}

} // namespace graft::host
