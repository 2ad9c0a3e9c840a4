// WinHTTP is used asynchronously, because a call that blocks cannot be broken off.
#include "catalog/net/http.hpp"

#include "os/win32/api.hpp"

#include <boost/nowide/convert.hpp>
#include <fmt/format.h>
#include <winhttp.h>

#include <array>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>

namespace graft::host {
namespace {

using Internet = std::unique_ptr<void, decltype(&::WinHttpCloseHandle)>;

std::string meaningOfHttpError(DWORD code) {
    switch (code) {
    case ERROR_WINHTTP_NAME_NOT_RESOLVED:
        return "no server of that name was found";
    case ERROR_WINHTTP_CANNOT_CONNECT:
        return "the server does not take the connection";
    case ERROR_WINHTTP_CONNECTION_ERROR:
        return "the connection was lost";
    case ERROR_WINHTTP_TIMEOUT:
        return "the connection timed out";
    case ERROR_WINHTTP_INVALID_URL:
    case ERROR_WINHTTP_UNRECOGNIZED_SCHEME:
        return "the address is malformed";
    case ERROR_WINHTTP_INVALID_SERVER_RESPONSE:
        return "the server's answer is not HTTP";
    case ERROR_WINHTTP_SECURE_FAILURE:
    case ERROR_WINHTTP_SECURE_CHANNEL_ERROR:
    case ERROR_WINHTTP_SECURE_INVALID_CA:
    case ERROR_WINHTTP_SECURE_INVALID_CERT:
    case ERROR_WINHTTP_SECURE_CERT_CN_INVALID:
    case ERROR_WINHTTP_SECURE_CERT_DATE_INVALID:
        return "the server's TLS certificate cannot be verified";
    default:
        return code >= WINHTTP_ERROR_BASE && code <= WINHTTP_ERROR_LAST
                   ? fmt::format("WinHTTP's error {}", code)
                   : meaningOfError(code);
    }
}

/// What WinHTTP's threads write to. It lives until they say that the request's handle has closed.
struct HttpMailbox {
    struct Completion {
        DWORD error = 0;
        DWORD bytesRead = 0;
    };

    std::mutex mutex;
    std::condition_variable changed;
    std::optional<Completion> completion;
    std::array<char, 65536> buffer{};
    std::shared_ptr<HttpMailbox> whileOpen;
};

void CALLBACK onHttpStatus(HINTERNET /*request*/, DWORD_PTR context, DWORD status, void* details,
                           DWORD length) {
    auto* mailbox = reinterpret_cast<HttpMailbox*>(context); // NOLINT(performance-no-int-to-ptr)
    if (mailbox == nullptr || status == WINHTTP_CALLBACK_STATUS_HANDLE_CREATED) {
        return;
    }
    if (status == WINHTTP_CALLBACK_STATUS_HANDLE_CLOSING) {
        const std::shared_ptr<HttpMailbox> last = std::move(mailbox->whileOpen);
        return;
    }
    const std::scoped_lock lock{mailbox->mutex};
    mailbox->completion = {status == WINHTTP_CALLBACK_STATUS_REQUEST_ERROR
                               ? static_cast<WINHTTP_ASYNC_RESULT*>(details)->dwError
                               : 0,
                           length};
    mailbox->changed.notify_all();
}

class HttpExchange {
public:
    explicit HttpExchange(const HttpReceiver& receiver) : receive(receiver) {}

    HttpOutcome get(const std::wstring& url) {
        if (!open(url)) {
            return {.failure = meaningOfHttpError(::GetLastError())};
        }
        if (!await(::WinHttpSendRequest(request.get(), L"Cache-Control: no-cache", ~DWORD{0},
                                        nullptr, 0, 0, context())) ||
            !await(::WinHttpReceiveResponse(request.get(), nullptr))) {
            return outcome;
        }
        DWORD status = 0;
        DWORD size = sizeof status;
        ::WinHttpQueryHeaders(request.get(), WINHTTP_QUERY_STATUS_CODE | WINHTTP_QUERY_FLAG_NUMBER,
                              nullptr, &status, &size, nullptr);
        outcome.status = static_cast<int>(status);
        std::array<wchar_t, 2048> location{};
        size = sizeof location;
        if (::WinHttpQueryHeaders(request.get(), WINHTTP_QUERY_LOCATION, nullptr, location.data(),
                                  &size, nullptr) != 0) {
            outcome.location = boost::nowide::narrow(location.data());
        }
        while (status == HTTP_STATUS_OK &&
               await(::WinHttpReadData(request.get(), mailbox->buffer.data(),
                                       sizeof mailbox->buffer, nullptr)) &&
               bytesRead > 0 && receive({mailbox->buffer.data(), bytesRead})) {
        }
        return outcome;
    }

private:
    [[nodiscard]] DWORD_PTR context() const { return reinterpret_cast<DWORD_PTR>(mailbox.get()); }

    bool open(const std::wstring& url) {
        URL_COMPONENTS parts{};
        parts.dwStructSize = sizeof parts;
        parts.dwHostNameLength = parts.dwUrlPathLength = ~DWORD{0};
        if (::WinHttpCrackUrl(url.c_str(), 0, 0, &parts) == 0) {
            return false;
        }
        session.reset(::WinHttpOpen(L"Graft", WINHTTP_ACCESS_TYPE_AUTOMATIC_PROXY, nullptr, nullptr,
                                    WINHTTP_FLAG_ASYNC));
        if (!session) {
            return false;
        }
        const std::wstring server{parts.lpszHostName, parts.dwHostNameLength};
        connection.reset(::WinHttpConnect(session.get(), server.c_str(), parts.nPort, 0));
        if (!connection) {
            return false;
        }
        const std::wstring path{parts.lpszUrlPath, parts.dwUrlPathLength};
        request.reset(
            ::WinHttpOpenRequest(connection.get(), L"GET", path.c_str(), nullptr, nullptr, nullptr,
                                 parts.nScheme == INTERNET_SCHEME_HTTPS ? WINHTTP_FLAG_SECURE : 0));
        DWORD unwanted = WINHTTP_DISABLE_REDIRECTS | WINHTTP_DISABLE_COOKIES;
        DWORD_PTR value = context();
        if (!request || !setOption(WINHTTP_OPTION_DISABLE_FEATURE, unwanted) ||
            !setOption(WINHTTP_OPTION_CONTEXT_VALUE, value)) {
            return false;
        }
        mailbox->whileOpen = mailbox;
        ::WinHttpSetStatusCallback(
            request.get(), onHttpStatus,
            WINHTTP_CALLBACK_FLAG_ALL_COMPLETIONS | WINHTTP_CALLBACK_FLAG_HANDLES, 0);
        return true;
    }

    bool setOption(DWORD option, auto& value) {
        return ::WinHttpSetOption(request.get(), option, &value, sizeof value) != 0;
    }

    /// False if the call failed, or the receiver broke it off.
    bool await(BOOL hasStarted) {
        if (hasStarted == 0) {
            outcome.failure = meaningOfHttpError(::GetLastError());
            return false;
        }
        std::unique_lock lock{mailbox->mutex};
        while (!mailbox->changed.wait_for(lock, std::chrono::milliseconds{40},
                                          [&] { return mailbox->completion.has_value(); })) {
            if (!receive({})) {
                return false;
            }
        }
        const HttpMailbox::Completion done = *std::exchange(mailbox->completion, std::nullopt);
        bytesRead = done.bytesRead;
        if (done.error != 0) {
            outcome.failure = meaningOfHttpError(done.error);
        }
        return done.error == 0;
    }

    const HttpReceiver& receive;
    std::shared_ptr<HttpMailbox> mailbox = std::make_shared<HttpMailbox>();
    Internet session{nullptr, ::WinHttpCloseHandle};
    Internet connection{nullptr, ::WinHttpCloseHandle};
    Internet request{nullptr, ::WinHttpCloseHandle};
    HttpOutcome outcome;
    DWORD bytesRead = 0;
};

} // namespace

HttpOutcome httpGet(const Folders& /*folders*/, const std::string& url,
                    const HttpReceiver& receive) {
    return HttpExchange{receive}.get(boost::nowide::widen(url));
}

} // namespace graft::host
