#include "world/extensions/extensions.hpp"

#include <map>

namespace graft::host {

const void* findExtension(std::string_view name) {
    static const std::map<std::string_view, const void*> tables{};
    const auto found = tables.find(name);
    return found != tables.end() ? found->second : nullptr;
}

} // namespace graft::host
