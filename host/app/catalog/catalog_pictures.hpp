// The pictures of catalogues' mods, fetched and decoded when they are first asked for.
#pragma once

#include "app/catalog/task_thread.hpp"
#include "catalog/records.hpp"
#include "model/picture.hpp"

#include <future>
#include <map>

namespace graft::host {

class CatalogPictures {
public:
    explicit CatalogPictures(const Folders& gameFolders) : folders(gameFolders) {}

    /// For a `Release::icon` or `Release::picture`, to fit that size. Null until it has come, and
    /// if it cannot be had. Ask in each frame: only one is fetched at a time, and none waits in
    /// line, so scrolling past mods costs little.
    [[nodiscard]] std::shared_ptr<const Picture> of(const CatalogId& source,
                                                    const std::string& picture, std::uint32_t width,
                                                    std::uint32_t height);
    /// Those that failed are tried again.
    void forget() { pictures.clear(); }

private:
    const Folders& folders;
    std::map<std::pair<std::string, std::uint32_t>,
             std::shared_future<std::shared_ptr<const Picture>>>
        pictures; ///< by name and width
    TaskThread thread;
};

} // namespace graft::host
