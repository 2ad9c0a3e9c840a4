#include "tools/tiled/json_file.hpp"

#include "formats/source_text.hpp"

namespace graft::host::project_files {

JsonFile::JsonFile(fs::path file, Json fresh) : path(std::move(file)), root(std::move(fresh)) {
    constexpr int deepest = 64;
    if (!fs::exists(path)) {
        return;
    }
    const auto checkDepth = [&](int depth, Json::parse_event_t, const Json&) {
        if (depth > deepest) {
            throw Error{
                fmt::format("{}: it is nested past the limit of {}", path.string(), deepest)};
        }
        return true;
    };
    edit([&](Json&) {
        original =
            Json::parse(decodeText(readFile(path, 64 * mebibyte), path.string()), checkDepth);
    });
    if (original.type() != root.type()) {
        throw Error{fmt::format("{}: it must hold a JSON {}. Nothing was changed", path.string(),
                                root.type_name())};
    }
    root = original;
}

void JsonFile::save() const {
    if (root != original) {
        writeFile(path, root.dump(2, ' ', false, Json::error_handler_t::replace).append("\n"));
    }
}

void JsonFile::refuse(const Json::exception& error) const {
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find("] ") + 2); // the library's number for it
    throw Error{fmt::format("{}: {}. Nothing was changed", path.string(), cause)};
}

Json& itemNamed(Json& list, const std::string& name) {
    for (Json& item : list) {
        if (item.value("name", "") == name) {
            return item;
        }
    }
    list.push_back({{"name", name}});
    return list.back();
}

} // namespace graft::host::project_files
