// A JSON file that Tiled, or a designer, may have changed since it was written.
#pragma once

#include "formats/json.hpp"
#include "os/files.hpp"

namespace graft::host::project_files {

using Json = nlohmann::json;

class JsonFile {
public:
    /// It is `fresh` if there is no such file. Throws an Error if it cannot be read.
    JsonFile(fs::path file, Json fresh);

    /// Throws an Error that names the file, if it does not have the form that `change` expects.
    template <class Change> void edit(const Change& change) {
        try {
            change(root);
        } catch (const Json::exception& error) {
            refuse(jsonErrorText(error));
        }
    }

    /// Leaves the file alone if it says the same already.
    void save() const;
    [[nodiscard]] const fs::path& file() const { return path; }
    [[nodiscard]] bool isNew() const { return original.is_null(); }

private:
    [[noreturn]] void refuse(std::string_view cause) const;

    fs::path path;
    Json original;
    Json root;
};

/// The item of `list` with this name, which is added if there is none.
Json& itemNamed(Json& list, const std::string& name);

} // namespace graft::host::project_files
