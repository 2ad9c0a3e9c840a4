#include "world/api/host_api.hpp"

#include "base/error.hpp"
#include "world/api/registering.hpp"
#include "world/extensions/extensions.hpp"

namespace graft::host {
namespace {

std::uint32_t pluginWithMostImages(const Runtime& runtime) {
    const auto share = [&](const std::string& plugin) {
        return std::ranges::count(runtime.images.requests(), plugin, &ImageRequest::plugin);
    };
    return static_cast<std::uint32_t>(std::ranges::max_element(runtime.plugins, {}, share) -
                                      runtime.plugins.begin());
}

template <class Make> graft_image makingImage(const Make& make) noexcept {
    Runtime& runtime = Runtime::active();
    try {
        const CallFrame& caller = runtime.running();
        const graft_image image = make(runtime.images, runtime.plugins[caller.plugin]);
        if (caller.type != nullptr) {
            runtime.images.noteUse(caller.type->codeId.id, image);
        } else if (runtime.registration != nullptr) {
            runtime.registration->noteTexture(image);
        }
        return image;
    } catch (const Error& error) {
        if (runtime.images.requests().size() == ImageRequest::mostPerWorld &&
            pluginWithMostImages(runtime) != runtime.running().plugin) {
            runtime.blameAnother({pluginWithMostImages(runtime)},
                                 "it left no room for others' textures");
        } else if (runtime.registration != nullptr) {
            runtime.registration->refuse(error.what());
        } else {
            runtime.blame(error.what());
        }
        return 0;
    }
}

void addLoadingCalls(graft_host& table) {
    table.extension = [](const char* name) noexcept {
        return findExtension(name != nullptr ? name : "");
    };
    table.fail = [](const char* cause) noexcept { Runtime::active().blame(cause); };
    table.intern = [](const char* text, std::uint32_t length) noexcept {
        return Runtime::active().names.intern({text, length});
    };
    table.make_image = [](const char* name, const char* rows, const graft_ink* palette,
                          std::uint32_t count) noexcept {
        return makingImage([&](ImageTable& images, const std::string& plugin) {
            return images.fromRows(plugin, name, rows, {palette, count});
        });
    };
    table.load_image = [](const char* path) noexcept {
        return makingImage([&](ImageTable& images, const std::string& plugin) {
            return images.fromFile(plugin, path);
        });
    };
    table.add_field = [](const graft_field* field) noexcept {
        registering([&](Registration& to) { to.addField(received(field)); });
    };
    table.add_former_name = [](const char* field, const char* former) noexcept {
        registering([&](Registration& to) { to.addFormerName(field, former); });
    };
    table.add_tag = [](graft_name tag) noexcept {
        registering([&](Registration& to) { to.addTag(tag); });
    };
    table.add_handler = [](graft_name message, graft_handler handler) noexcept {
        registering([&](Registration& to) { to.addHandler(message, handler); });
    };
    table.add_animation = [](const graft_animation* animation) noexcept {
        registering([&](Registration& to) { to.addAnimation(received(animation)); });
    };
    table.add_type = [](const graft_type* type) noexcept {
        graft_name name{};
        registering([&](Registration& to) { name = to.addType(received(type)); });
        return name;
    };
    table.add_action = [](graft_name action, const char* key) noexcept {
        registering([&](Registration& to) { to.addAction(action, key); });
    };
}

} // namespace

const graft_host& hostApi() {
    static const graft_host table = [] {
        graft_host filled{};
        filled.size = sizeof filled;
        addLoadingCalls(filled);
        addWorldCalls(filled);
        addProgressCalls(filled);
        addEffectCalls(filled);
        return filled;
    }();
    return table;
}

} // namespace graft::host
