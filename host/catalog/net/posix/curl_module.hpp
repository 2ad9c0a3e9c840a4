// libcurl and its TLS are slow to load, so they are in a module: see os/module.hpp.
#pragma once

#include "catalog/net/http.hpp"

namespace graft::host {

struct CurlModule {
    static constexpr const char* library = "http";
    static constexpr const char* symbol = "graftCurlModule";

    HttpOutcome (*get)(const std::string& url, const HttpReceiver& receive);
};

} // namespace graft::host
