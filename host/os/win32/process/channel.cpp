#include "os/win32/process/channel.hpp"

#include <fmt/format.h>

#include <random>
#include <vector>

namespace graft::host {
namespace {

constexpr DWORD pipeBlock = 1U << 17U;

bool hasBegun(BOOL result) {
    return result != 0 || ::GetLastError() == ERROR_IO_PENDING;
}

} // namespace

Channel::Transfer::Transfer() : done(owned(::CreateEventW(nullptr, TRUE, TRUE, nullptr))) {
    state.hEvent = raw(done);
}

// Only a named pipe can be read without blocking. It has room for one client, which is made at
// once, so no other program can be at its other end.
Channel::Channel() {
    const std::string name =
        fmt::format(R"(\\.\pipe\graft-{}-{:x})", ::GetCurrentProcessId(), std::random_device{}());
    ours = owned(::CreateNamedPipeA(
        name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, pipeBlock, pipeBlock, 0, nullptr));
    if (ours.isOpen()) {
        theirs = owned(::CreateFileA(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr,
                                     OPEN_EXISTING, 0, nullptr));
    }
    if (!theirs.isOpen()) {
        throwSystemError("cannot make a channel to another process");
    }
    reading.bytes.resize(pipeBlock);
}

Channel::~Channel() {
    ::CancelIoEx(raw(ours), nullptr);
    for (Transfer* transfer : {&reading, &writing}) {
        if (DWORD count = 0; transfer->isPending) {
            ::GetOverlappedResult(raw(ours), &transfer->state, &count, TRUE);
        }
    }
}

void Channel::beginReading() {
    if (!reading.isPending && !isClosed) {
        reading.isPending = hasBegun(
            ::ReadFile(raw(ours), reading.bytes.data(), pipeBlock, nullptr, &reading.state));
        isClosed = !reading.isPending;
    }
}

bool Channel::receive(std::string& into) {
    beginReading();
    if (reading.isPending && HasOverlappedIoCompleted(&reading.state)) {
        DWORD count = 0;
        isClosed = ::GetOverlappedResult(raw(ours), &reading.state, &count, FALSE) == 0;
        reading.isPending = false;
        into.append(reading.bytes.data(), isClosed ? 0 : count);
    }
    return !isClosed;
}

void Channel::send(std::string_view& bytes) {
    if (bytes.empty() || (writing.isPending && !HasOverlappedIoCompleted(&writing.state))) {
        return;
    }
    writing.bytes = bytes.substr(0, std::size_t{8} * pipeBlock);
    bytes.remove_prefix(writing.bytes.size());
    writing.isPending =
        hasBegun(::WriteFile(raw(ours), writing.bytes.data(),
                             static_cast<DWORD>(writing.bytes.size()), nullptr, &writing.state));
}

void Channel::waitFor(std::span<Channel* const> channels, bool wantsRoom, DWORD milliseconds) {
    std::vector<HANDLE> events;
    for (Channel* channel : channels) {
        channel->beginReading();
        if (channel->isClosed) {
            return;
        }
        events.push_back(raw(channel->reading.done));
    }
    if (wantsRoom) {
        events.push_back(raw(channels.front()->writing.done));
    }
    ::WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE, milliseconds);
}

} // namespace graft::host
