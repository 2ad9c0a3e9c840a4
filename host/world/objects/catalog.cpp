#include "world/objects/catalog.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <tuple>

namespace graft::host {

const Field* TypeInfo::findField(std::string_view wanted) const {
    const Field* renamed = nullptr;
    for (const Field& field : fields) {
        if (field.name == wanted) {
            return &field;
        }
        const std::vector<std::string>& former = field.formerNames;
        renamed = std::count(former.begin(), former.end(), wanted) > 0 ? &field : renamed;
    }
    return renamed;
}

void Catalog::add(std::vector<std::unique_ptr<TypeInfo>> more) {
    const auto updatesFirst = [](const TypeInfo& a, const TypeInfo& b) {
        const auto keyOf = [](const TypeInfo& type) {
            return std::tuple{type.table.phase, textOf(type.codeId), type.base != nullptr,
                              std::string_view{type.name}};
        };
        return keyOf(a) < keyOf(b);
    };
    for (std::unique_ptr<TypeInfo>& type : more) {
        byId[type->id.id] = type.get();
        for (const std::string& former : type->formerNames) {
            byId.try_emplace(idOf(former), type.get());
        }
        for (const auto& [message, handler] : type->handlers) {
            std::vector<Listener>& heard = byMessage[message];
            heard.insert(std::partition_point(heard.begin(), heard.end(),
                                              [&](const Listener& other) {
                                                  return updatesFirst(*other.type, *type);
                                              }),
                         {type.get(), handler});
        }
        const auto place =
            std::partition_point(ordered.begin(), ordered.end(),
                                 [&](const auto& other) { return updatesFirst(*other, *type); });
        ordered.insert(place, std::move(type));
    }
    for (std::uint32_t i = 0; i < ordered.size(); ++i) {
        ordered[i]->index = i;
    }
}

const std::vector<Listener>& Catalog::listeners(std::uint64_t message) const {
    static const std::vector<Listener> nobody;
    const auto found = byMessage.find(message);
    return found != byMessage.end() ? found->second : nobody;
}

std::string Catalog::unknownType(std::string_view name) const {
    std::vector<std::string> known;
    known.reserve(ordered.size());
    for (const auto& type : ordered) {
        known.push_back(type->name);
    }
    return fmt::format("unknown type '{}'{}", name, suggestion(name, known));
}

} // namespace graft::host
