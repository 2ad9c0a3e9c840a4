#include "catalog/net/download.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/net/http.hpp"
#include "os/stop_request.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

std::string causeOfStatus(const HttpOutcome& outcome) {
    // The player has agreed to contact this server, and no other.
    if (!outcome.location.empty() && outcome.status / 100 == 3) {
        return fmt::format("the server redirects to {}, and Graft follows no redirect; if the "
                           "catalogue has moved, add it by its new address",
                           printable(outcome.location, 200));
    }
    switch (outcome.status) {
    case 404:
    case 410:
        return fmt::format("the server has no such file (HTTP {})", outcome.status);
    case 401:
    case 403:
    case 407:
    case 511:
        return fmt::format("the server wants a login, or refuses access (HTTP {})", outcome.status);
    default:
        return fmt::format("the server did not send the file (HTTP {})", outcome.status);
    }
}

} // namespace

void Transfer::throwIfStopped() const {
    if (stop.stop_requested() || isAskedToStop()) {
        throw Stopped{};
    }
}

std::string download(const Folders& folders, const WantedFile& wanted, const Transfer& transfer) {
    using Clock = std::chrono::steady_clock;
    std::string bytes;
    std::size_t sizeAtLastStep = 0;
    Clock::time_point lastStep = Clock::now();
    const auto take = [&](std::string_view piece) {
        transfer.throwIfStopped();
        if (piece.size() > wanted.limit - bytes.size()) {
            throw Error{fmt::format("{}: the server sends more than the {} bytes that this file "
                                    "may have, so the download was stopped",
                                    wanted.url, wanted.limit)};
        }
        bytes += piece;
        if (wanted.checkStart) {
            wanted.checkStart(bytes);
        }
        if (bytes.size() >= sizeAtLastStep + Transfer::leastStep) {
            sizeAtLastStep = bytes.size();
            lastStep = Clock::now();
        } else if (Clock::now() - lastStep > transfer.patience) {
            throw Error{wanted.url + ": timed out: the server is silent or too slow"};
        }
        if (transfer.onProgress) {
            transfer.onProgress(bytes.size(), 0);
        }
    };

    transfer.throwIfStopped();
    std::exception_ptr refusal;
    const HttpOutcome outcome = httpGet(folders, wanted.url, [&](std::string_view piece) {
        try {
            take(piece);
        } catch (...) {
            refusal = std::current_exception();
        }
        return !refusal;
    });
    if (refusal) {
        std::rethrow_exception(refusal);
    }
    if (outcome.status != 0 && outcome.status != 200) {
        throw Error{fmt::format("{}: {}", wanted.url, causeOfStatus(outcome))};
    }
    if (!outcome.failure.empty()) {
        throw Error{
            fmt::format("{}: {}: {}", wanted.url,
                        outcome.status == 0 ? "cannot be reached" : "the download was cut short",
                        printable(outcome.failure))};
    }
    return bytes;
}

std::string percentEncoded(std::string_view name) {
    std::string encoded;
    for (const char c : name) {
        encoded += c == '.' || isIdentifier({&c, 1})
                       ? std::string{c}
                       : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return encoded;
}

} // namespace graft::host
