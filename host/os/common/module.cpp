#include "os/module.hpp"

#include "base/error.hpp"
#include "os/library.hpp"

#include <boost/dll/shared_library.hpp>

#include <list>
#include <mutex>
#include <system_error>

namespace graft::host {

const void* loadModuleSymbol(const Folders& folders, const char* name, const char* symbol) {
    namespace dll = boost::dll;
    // Libraries leave handlers and threads behind them, so none is ever unloaded.
    static auto& loaded = *new std::list<dll::shared_library>;
    static std::mutex mutex;
    try {
        dll::shared_library library{folders.shippedPlugins.parent_path() /
                                        (name + libraryExtension()),
                                    dll::load_mode::rtld_now};
        const std::scoped_lock lock{mutex};
        return &loaded.emplace_back(std::move(library)).get<const char>(symbol);
    } catch (const std::system_error& error) {
        throw Error{error.what()};
    }
}

} // namespace graft::host
