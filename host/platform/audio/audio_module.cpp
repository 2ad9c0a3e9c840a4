#include "platform/audio/audio_module.hpp"

#include "base/error.hpp"

#include <boost/dll/shared_library.hpp>
#include <dlfcn.h>

#include <system_error>

namespace graft::host {

const AudioModule& loadAudioModule(const Folders& folders) {
    namespace dll = boost::dll;
    // OpenAL leaves handlers behind it, so its code must outlive the handle.
    const auto staysLoaded = static_cast<dll::load_mode::type>(RTLD_NODELETE);
    try {
        const dll::shared_library library{folders.shippedPlugins.parent_path() / "audio.so",
                                          dll::load_mode::rtld_now | staysLoaded};
        return library.get<const AudioModule>("graftAudioModule");
    } catch (const std::system_error& error) {
        throw Error{error.what()};
    }
}

} // namespace graft::host
