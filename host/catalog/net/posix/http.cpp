#include "catalog/net/posix/curl_module.hpp"
#include "os/module.hpp"

namespace graft::host {

HttpOutcome httpGet(const Folders& folders, const std::string& url, const HttpReceiver& receive) {
    static const auto& curl = loadModule<CurlModule>(folders);
    return curl.get(url, receive);
}

} // namespace graft::host
