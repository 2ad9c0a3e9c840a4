#include "catalog/zip_writer.hpp"

#include "base/error.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <memory>
#include <set>

namespace graft::host {

void writeZip(const fs::path& folder, const fs::path& archive) {
    std::set<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
        // What it leads to may not be meant for sharing.
        if (entry.is_symlink()) {
            throw Error{entry.path().lexically_relative(folder).string() +
                        ": is a link, and a plugin may have only plain files"};
        }
        if (entry.is_regular_file()) {
            files.insert(entry.path());
        }
    }
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip{
        zip_open(archive.string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard};
    const auto require = [&](bool isWritten) {
        if (!isWritten) {
            throw Error{fmt::format("{}: cannot be written: {}", archive.string(),
                                    zip ? zip_strerror(zip.get()) : "it cannot be opened")};
        }
    };
    require(zip != nullptr);
    for (const fs::path& file : files) {
        const std::string name = file.lexically_relative(folder.parent_path()).generic_string();
        zip_source_t* source = zip_source_file(zip.get(), file.string().c_str(), 0, 0);
        if (source == nullptr ||
            zip_file_add(zip.get(), name.c_str(), source, ZIP_FL_ENC_GUESS) < 0) {
            zip_source_free(source);
            require(false);
        }
    }
    require(zip_close(zip.get()) == 0);
    static_cast<void>(zip.release()); // closing has freed it
}

} // namespace graft::host
