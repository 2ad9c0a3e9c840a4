#include "catalog/net/posix/curl_module.hpp"

#include <boost/config.hpp>
#include <curl/curl.h>

#include <array>
#include <cstdlib>
#include <memory>

namespace graft::host {
namespace {

struct CurlRequest {
    CURL* handle;
    const HttpReceiver& receive;
};

int curlStatusOf(CURL* handle) {
    long status = 0;
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
    return static_cast<int>(status);
}

std::size_t takeCurlBody(char* bytes, std::size_t /*one*/, std::size_t count, void* context) {
    const auto& request = *static_cast<const CurlRequest*>(context);
    return curlStatusOf(request.handle) == 200 && request.receive({bytes, count}) ? count : 0;
}

// The library leaves these to the program.
void useChosenCertificates(CURL* handle) {
    for (const auto& [variable, option] : {std::pair{"SSL_CERT_DIR", CURLOPT_CAPATH},
                                           {"SSL_CERT_FILE", CURLOPT_CAINFO},
                                           {"CURL_CA_BUNDLE", CURLOPT_CAINFO}}) {
        const char* value = std::getenv(variable); // NOLINT(concurrency-mt-unsafe): none is set
        if (value != nullptr && value[0] != '\0') {
            curl_easy_setopt(handle, option, value);
        }
    }
}

// curl_easy_perform would let a whole second pass between the chances to break off.
CURLcode performInSteps(CURLM* transfers, const CurlRequest& request) {
    constexpr int stepMilliseconds = 40;
    curl_multi_add_handle(transfers, request.handle);
    int running = 1;
    while (curl_multi_perform(transfers, &running) == CURLM_OK && running > 0 &&
           request.receive({})) {
        curl_multi_poll(transfers, nullptr, 0, stepMilliseconds, nullptr);
    }
    int unread = 0;
    const CURLMsg* end = curl_multi_info_read(transfers, &unread);
    const CURLcode result = end != nullptr ? end->data.result : CURLE_ABORTED_BY_CALLBACK;
    curl_multi_remove_handle(transfers, request.handle);
    return result;
}

HttpOutcome getWithCurl(const std::string& url, const HttpReceiver& receive) {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    std::array<char, CURL_ERROR_SIZE> message{};
    const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers{
        curl_slist_append(nullptr, "Cache-Control: no-cache"), curl_slist_free_all};
    const std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> transfers{curl_multi_init(),
                                                                          curl_multi_cleanup};
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> owned{curl_easy_init(),
                                                                    curl_easy_cleanup};
    CURL* handle = owned.get();
    if (started != CURLE_OK || !transfers || !owned) {
        return {.failure = "libcurl cannot start"};
    }
    const CurlRequest request{handle, receive};
    curl_easy_setopt(handle, CURLOPT_URL, url.c_str());
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(handle, CURLOPT_USERAGENT, "Graft");
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(handle, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_QUICK_EXIT, 1L); // a cancel need not wait for a name's lookup
    curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, message.data());
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, takeCurlBody);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &request);
    useChosenCertificates(handle);

    const CURLcode result = performInSteps(transfers.get(), request);
    HttpOutcome outcome{curlStatusOf(handle)};
    if (curl_header* location = nullptr;
        curl_easy_header(handle, "Location", 0, CURLH_HEADER, -1, &location) == CURLHE_OK) {
        outcome.location = location->value;
    }
    if (result != CURLE_OK) {
        outcome.failure = message[0] != '\0' ? message.data() : curl_easy_strerror(result);
    }
    return outcome;
}

} // namespace

extern "C" BOOST_SYMBOL_EXPORT const CurlModule graftCurlModule{getWithCurl};

} // namespace graft::host
