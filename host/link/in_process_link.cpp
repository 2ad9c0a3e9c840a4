#include "link/link.hpp"

#include "link/server.hpp"
#include "platform/process/memory_file.hpp"
#include "platform/temporary_folder.hpp"

namespace graft::host {
namespace {

class InProcessLink final : public Link {
public:
    // A library may stay loaded after it is closed, and its path would then give the old code.
    // So each link has copies of its own, as real files that a debugger can read.
    explicit InProcessLink(const std::vector<PluginPtr>& plugins) {
        folder.checkExecutable();
        for (const PluginPtr& plugin : plugins) {
            const fs::path copy = folder / (plugin->manifest.name + ".so");
            fs::copy_file(pathOf(plugin->copy), copy);
            libraries.push_back({plugin->manifest.name, copy.string()});
        }
    }

    LoadReply load() override { return server.load(libraries); }

    RunReply run(const RunRequest& request) override { return server.run(request); }

    std::vector<Printed> takePrinted() override { return {}; }

private:
    TemporaryFolder folder;
    std::vector<Library> libraries;
    CallStack calls;
    Server server{calls};
};

} // namespace

std::unique_ptr<Link> linkInProcess(const std::vector<PluginPtr>& plugins) {
    return std::make_unique<InProcessLink>(plugins);
}

} // namespace graft::host
