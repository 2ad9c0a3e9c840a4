// A JSON file that Tiled, or a designer, may have changed since it was written.
#pragma once

#include "base/error.hpp"
#include "os/files.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace graft::host::project_files {

using Json = nlohmann::json;

class JsonFile {
public:
    /// It is `fresh` if there is no such file. Throws an Error if it cannot be read.
    JsonFile(fs::path file, Json fresh);

    /// Throws an Error that names the file, if it has not the form that `change` expects.
    template <class Change> void edit(const Change& change) {
        try {
            change(root);
        } catch (const Json::exception& error) {
            refuse(error);
        }
    }

    /// Leaves the file alone if it says the same already.
    void save() const;
    [[nodiscard]] const fs::path& file() const { return path; }
    [[nodiscard]] bool isNew() const { return original.is_null(); }

private:
    [[noreturn]] void refuse(const Json::exception& error) const;

    fs::path path;
    Json original;
    Json root;
};

/// The item of `list` with this name, which is added if there is none.
Json& itemNamed(Json& list, const std::string& name);

} // namespace graft::host::project_files
