#include "support/rig.hpp"

#include <fstream>

namespace graft::host {

Rig::Rig() {
    fs::create_directories(scratch / "mods");
    useBuild(GRAFT_BUILD_DIR);
    options.keepsHistory = true;
    options.wantsHashes = true;
    options.wantsFrames = true;
    options.renders = false;
}

void Rig::useBuild(const fs::path& folder) {
    build = folder;
    options.link.program = programIn(build, "lib/graft/graft-world");
    useDecoderProgram(programIn(build, "lib/graft/graft-decoder"));
}

void Rig::putMod(const std::string& name, std::string_view bytes) const {
    std::ofstream{scratch / "mods" / libraryFile(name), std::ios::binary} << bytes;
}

void Rig::start(const std::string& level) {
    const PluginFolders plugins{folders()};
    const bool isText = level.find('\n') != std::string::npos;
    session.emplace(options, PluginSet{plugins.plugins()}, told, 0);
    reload.emplace(plugins, loader, told);
    session->open(loader.open(isText ? scratch.write("level.toml", level).string() : level));
}

void Rig::run(std::uint64_t updates, std::string_view script) {
    const Script parsed = Script::parse(script, "script");
    std::vector<Input> inputs;
    while (inputs.size() < updates) {
        inputs.push_back(parsed.at(session->updates() + inputs.size()));
    }
    session->advance(inputs);
}

void Rig::pollFiles() {
    for (int polls = 0; polls < 3 || reload->isTrying(); ++polls) {
        reload->poll(*session, atlasCache);
        std::this_thread::yield();
    }
    atlasCache.update(world().connect());
}

std::uint64_t Rig::replay() {
    world().connect();
    const std::vector<PluginPtr> found = PluginFolders{folders()}.plugins();
    const auto inputSource = replaySource(
        scratch.write("run.graftrec", encodeRecording(*session->recording())), loader, found, told);
    Session again{options, PluginSet{found}, told, 0};
    inputSource->start(again);
    inputSource->play(again, session->updates(), false);
    return again.supervisor.query(requests::Hash{}).value;
}

std::vector<PluginFolder> Rig::folders() const {
    return {{build / "lib/graft/plugins", true}, {scratch / "attic"}, {scratch / "mods"}};
}

std::uint64_t Rig::hash() {
    return world().query(requests::Hash{}).value;
}

WorldView Rig::view() {
    return world().query(requests::ListObjects{});
}

ObjectView Rig::object(const std::string& type, std::size_t index) {
    std::vector<ObjectView> objects = view().objects;
    std::erase_if(objects, [&](const ObjectView& other) { return other.type != type; });
    return objects.at(index);
}

std::int64_t Rig::number(const std::string& type, const std::string& field, std::size_t index) {
    for (const NamedValue& found : object(type, index).fields) {
        if (found.name == field) {
            return std::get<std::int64_t>(found.value.data);
        }
    }
    throw std::out_of_range{type + " has no field " + field};
}

PluginStatus Rig::entry(const std::string& plugin) const {
    for (const PluginStatus& found : session->supervisor.pluginSet().loadPlan().all) {
        if (found.name() == plugin) {
            return found;
        }
    }
    throw std::out_of_range{"no plugin is called " + plugin};
}

} // namespace graft::host
