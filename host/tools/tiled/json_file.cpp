#include "tools/tiled/json_file.hpp"

#include "formats/source_text.hpp"

namespace graft::host::project_files {

JsonFile::JsonFile(fs::path file, Json fresh) : path(std::move(file)), root(std::move(fresh)) {
    if (!fs::exists(path)) {
        return;
    }
    try {
        original = parseJson<Json>(decodeText(readFile(path, 64 * mebibyte), path.string()), 64);
    } catch (const JsonError& error) {
        if (error.isTooDeep) {
            throw Error{fmt::format("{}: {}", path.string(), error.what())};
        }
        refuse(error.what());
    }
    if (original.type() != root.type()) {
        refuse(fmt::format("it must hold a JSON {}", root.type_name()));
    }
    root = original;
}

void JsonFile::save() const {
    if (root != original) {
        writeFile(path, root.dump(2, ' ', false, Json::error_handler_t::replace).append("\n"));
    }
}

void JsonFile::refuse(std::string_view cause) const {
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
