#include "os/module.hpp"

#include "base/error.hpp"

#include <boost/dll/shared_library.hpp>
#include <dlfcn.h>

#include <system_error>

namespace graft::host {

const void* loadModuleSymbol(const Folders& folders, const char* name, const char* symbol) {
    namespace dll = boost::dll;
    // Libraries leave handlers and threads behind them, so their code must outlive the handle.
    const auto staysLoaded = static_cast<dll::load_mode::type>(RTLD_NODELETE);
    try {
        fs::path file = folders.shippedPlugins.parent_path() / name;
        file += dll::shared_library::suffix().native();
        const dll::shared_library library{file, dll::load_mode::rtld_now | staysLoaded};
        return &library.get<const char>(symbol);
    } catch (const std::system_error& error) {
        throw Error{error.what()};
    }
}

} // namespace graft::host
