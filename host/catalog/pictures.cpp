#include "catalog/pictures.hpp"

#include "catalog/signing.hpp"
#include "media/images/image_job.hpp"
#include "os/durable_files.hpp"

namespace graft::host {

std::optional<Asset> iconFileOf(const PluginFile& mod) {
    return mod.manifest.icon.empty() ? std::nullopt : mod.files.find(pathOf(mod.manifest.icon));
}

std::optional<Asset> pictureFileOf(const PluginFile& mod) {
    const std::optional<Asset> png = mod.files.find("picture.png");
    return png ? png : mod.files.find("picture.jpg");
}

Picture fetchPicture(const Folders& folders, const CatalogId& source, const std::string& picture,
                     const Transfer& transfer) {
    constexpr std::size_t largest = 2 * mebibyte;
    if (!source.isRemote()) {
        return decodeTexture({.shown = picture, .origin = Origin::game, .onDisk = picture});
    }
    const fs::path kept = CatalogRecords{folders}.cacheOf(source) / picturePath(picture);
    const std::string url = source.url + picturePath(picture);
    std::string bytes = stampOf(kept) ? readFile(kept, largest) : "";
    if (sha256Of(bytes) != picture) {
        bytes = download(folders, {url, largest}, transfer);
        if (sha256Of(bytes) != picture) {
            throw Error{url + ": its hash is not the one in the catalogue's index"};
        }
        writeDurably(kept, bytes);
    }
    return decodeTexture({.shown = picturePath(picture),
                          .origin = Origin::mod,
                          .inMemory = std::make_shared<const std::string>(std::move(bytes))});
}

} // namespace graft::host
