#include "model/protocol.hpp"

#include "base/wire.hpp"

namespace graft::host {

static_assert(sizeof(DrawCommand) == 72, "it must have no padding");
template <> inline constexpr bool wire::isFlat<DrawCommand> = true;

std::string encode(const std::vector<Library>& libraries) {
    return wire::encode(libraries);
}

std::size_t encode(const LoadReply& reply, std::span<char> room) {
    return wire::encode(reply, room);
}

std::string encode(const RequestList& list) {
    return wire::encode(list);
}

std::size_t encode(const Reply& reply, std::span<char> room) {
    return wire::encode(reply, room);
}

void decode(std::string_view bytes, std::vector<Library>& libraries) {
    libraries = wire::decode<std::vector<Library>>(bytes);
}

void decode(std::string_view bytes, LoadReply& reply) {
    reply = wire::decode<LoadReply>(bytes);
}

void decode(std::string_view bytes, RequestList& list) {
    list = wire::decode<RequestList>(bytes);
}

void decode(std::string_view bytes, Reply& reply) {
    reply = wire::decode<Reply>(bytes);
}

} // namespace graft::host
