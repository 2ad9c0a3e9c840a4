#include "app/catalog/catalog_pictures.hpp"

#include "catalog/pictures.hpp"
#include "media/images/fit.hpp"

namespace graft::host {

std::shared_ptr<const Picture> CatalogPictures::of(const CatalogId& source,
                                                   const std::string& picture, std::uint32_t width,
                                                   std::uint32_t height) {
    using Shown = std::shared_ptr<const Picture>;
    constexpr std::size_t mostKept = 200;
    if (const auto found = pictures.find({picture, width}); found != pictures.end()) {
        return found->second.wait_for(std::chrono::seconds{0}) == std::future_status::ready
                   ? found->second.get()
                   : nullptr;
    }
    if (picture.empty() || thread.isBusy()) {
        return nullptr;
    }
    if (pictures.size() == mostKept) {
        forget();
    }
    auto fetched = std::make_shared<std::promise<Shown>>();
    pictures[{picture, width}] = fetched->get_future();
    thread.post([=, this](const std::stop_token& stop) {
        try {
            fetched->set_value(std::make_shared<const Picture>(
                scaledToFit(fetchPicture(folders, source, picture, {stop}), width, height)));
        } catch (const std::exception&) {
            fetched->set_value(nullptr); // the mod is shown without it
        }
    });
    return nullptr;
}

} // namespace graft::host
