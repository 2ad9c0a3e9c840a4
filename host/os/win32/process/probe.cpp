#include "os/win32/process/probe.hpp"

#include "os/win32/api.hpp"

#include <winsock2.h>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

namespace graft::host {
namespace {

SOCKET newSocket() {
    WSADATA version{};
    return ::WSAStartup(MAKEWORD(2, 2), &version) != 0
               ? INVALID_SOCKET
               : ::WSASocketW(AF_INET, SOCK_STREAM, IPPROTO_TCP, nullptr, 0,
                              WSA_FLAG_NO_HANDLE_INHERIT);
}

sockaddr_in loopback(std::uint16_t port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = ::htons(port);
    address.sin_addr.s_addr = ::htonl(INADDR_LOOPBACK);
    return address;
}

// Only a refusal counts. A file that is missing proves nothing.
bool isDeniedFile(const fs::path& file) {
    return !owned(::CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING,
                                0, nullptr))
                .isOpen() &&
           ::GetLastError() == ERROR_ACCESS_DENIED;
}

// Without the registry, Winsock usually cannot even start. If it can, the firewall drops a
// container's connection in silence, while any other on the loopback address is made at once.
bool isDeniedSocket(std::uint16_t port) {
    const SOCKET socket = newSocket();
    if (socket == INVALID_SOCKET) {
        return true;
    }
    u_long neverBlocks = 1;
    ::ioctlsocket(socket, static_cast<long>(FIONBIO), &neverBlocks);
    const sockaddr_in address = loopback(port);
    fd_set connected{1, {socket}};
    fd_set failed{1, {socket}};
    timeval patience{0, 20'000};
    const bool isDenied =
        ::connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 &&
        (::WSAGetLastError() != WSAEWOULDBLOCK ||
         (::select(0, nullptr, &connected, &failed, &patience) >= 0 && connected.fd_count == 0));
    ::closesocket(socket);
    return isDenied && port != 0;
}

// The probes could fail for another reason, such as a machine too busy to connect in time.
bool isInContainer() {
    HANDLE token = nullptr;
    ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &token);
    const SystemHandle ownedToken = owned(token);
    DWORD isContained = 0;
    DWORD size = 0;
    return ::GetTokenInformation(token, TokenIsAppContainer, &isContained, sizeof isContained,
                                 &size) != 0 &&
           isContained != 0;
}

} // namespace

ProbeTargets::ProbeTargets() : listener(newSocket()) {
    sockaddr_in address = loopback(0);
    int size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (::bind(listener, generic, size) == 0 && ::listen(listener, 1) == 0 &&
        ::getsockname(listener, generic, &size) == 0) {
        boundPort = ::ntohs(address.sin_port);
    }
    if (!owned(::CreateFileW(file().c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                             FILE_ATTRIBUTE_TEMPORARY, nullptr))
             .isOpen()) {
        const DWORD cause = ::GetLastError();
        ::closesocket(listener);
        throwSystemError(file().string() + ": cannot be written", cause);
    }
}

ProbeTargets::~ProbeTargets() {
    ::closesocket(listener);
}

std::string probeConfinement(const fs::path& file, std::uint16_t port) {
    std::vector<std::string_view> reached;
    if (!isDeniedFile(file)) {
        reached.emplace_back("files");
    }
    if (!isDeniedSocket(port)) {
        reached.emplace_back("the network");
    }
    if (!reached.empty()) {
        return fmt::format("this system does not keep plugins from {}", fmt::join(reached, " or "));
    }
    return isInContainer() ? "" : "this system has no AppContainer";
}

} // namespace graft::host
