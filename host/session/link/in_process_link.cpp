#include "session/link/link.hpp"

#include "os/temporary_folder.hpp"
#include "session/answerer.hpp"
#include "session/library_of.hpp"
#include "worker/server.hpp"

#include <fstream>

namespace graft::host {
namespace {

class InProcessLink final : public Link {
public:
    // A library may stay loaded after it is closed, and its path would then give the old code.
    // So each link has copies of its own, as real files that a debugger can read.
    explicit InProcessLink(const std::vector<PluginPtr>& plugins) : answerer(plugins) {
        server.connect([this](const Question& question) { return answerer.answer(question); });
        folder.checkExecutable();
        for (const PluginPtr& plugin : plugins) {
            const fs::path copy = folder / (plugin->manifest.name + libraryExtension());
            if (plugin->hasLibrary) {
                std::ofstream{copy, std::ios::binary} << plugin->copy.bytes();
            }
            libraries.push_back(libraryOf(*plugin, copy.string()));
        }
    }

    LoadReply load() override {
        LoadReply reply = server.load(libraries);
        answerer.endLoading();
        return reply;
    }

    Reply run(const RequestList& list) override { return server.run(list); }

    std::vector<Printed> takePrinted() override { return {}; }

private:
    Answerer answerer;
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
