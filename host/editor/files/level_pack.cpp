#include "editor/files/level_pack.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "catalog/zip_writer.hpp"
#include "editor/document/review.hpp"
#include "editor/files/level_folder.hpp"
#include "editor/worlds/prover.hpp"
#include "media/images/png.hpp"
#include "media/render/raster.hpp"
#include "media/text/translations.hpp"
#include "os/durable_files.hpp"
#include "os/temporary_folder.hpp"
#include "session/atlas_cache.hpp"
#include "tools/check/check.hpp"
#include "tools/proof.hpp"
#include "world/names.hpp"

#include <fmt/format.h>
#include <graft/canvas.hpp>

namespace graft::host::editor {
namespace {

// A catalogue shows the file of this name as a mod's picture.
constexpr const char* thumbnailFile = "picture.png";

// The level as it begins, without the HUD.
Picture thumbnailOf(const LevelPtr& level, const WorldSetup& setup, const std::stop_token& stop) {
    PluginSet plugins{setup.plugins};
    Connection world{plugins, setup.link(stop)};
    Frame frame = world.play({level, {}, {requests::Draw{}}}).take<requests::Draw>();
    frame.viewWidth = level->level.viewWidth;
    frame.viewHeight = level->level.viewHeight;
    std::erase_if(frame.draws, [](const DrawCommand& draw) {
        return draw.layer >= layers::hud || draw.text != 0;
    });
    SilentObserver observer;
    AtlasCache atlasCache{setup.assets, observer};
    atlasCache.update(world);
    return rasterize(compose(frame, atlasCache.atlas()));
}

class LevelPacker {
public:
    LevelPacker(const PackOrder& asked, const Folders& game, const WorldSetup& loaded,
                const TypeIndex& known)
        : order(asked), folders(game), setup(loaded), types(known) {}

    void run(const std::stop_token& stop, const BackgroundJob<PackProgress>::Publish& publish) {
        for (const fs::path& path : order.levels) {
            addLevel(path);
        }
        writeManifest(false);
        const PluginPtr mod = readMod(folder);
        // The proofs must hold for a player who has no other mods.
        const WorldSetup bare{setup.program, setup.assets, withWhatItNeeds(mod, setup.plugins)};
        for (const Packed& packed : levels) {
            const LevelPtr level = openLevelOf(*mod, packed.name, setup.assets);
            progress.level = level->level.name;
            publish(progress);
            checkNext(*level, packed.path);
            addProofs(packed,
                      {bare, level, packed.gems, storedProofs(folders, packed.path),
                       ProofOrder::usualPatience},
                      stop);
            if (&packed == &levels.front()) {
                writeFile(folder / thumbnailFile, encodePng(thumbnailOf(level, bare, stop)));
            }
        }
        writeManifest(true);
        const fs::path draft = work / "draft.zip";
        writeZip(folder, draft);
        static_cast<void>(readMod(draft));
        progress.archive = archiveOf(version);
        writeDurably(progress.archive, readFile(draft, PluginFile::largest));
        publish(progress);
    }

private:
    struct Packed {
        fs::path path;
        std::string name;
        std::vector<GridCell> gems;
    };

    [[nodiscard]] static PluginPtr readMod(const fs::path& path) {
        PluginPtr mod = readPlugin(path, false);
        if (!mod->problem.empty()) {
            throw Error{mod->problem};
        }
        return mod;
    }

    void addLevel(const fs::path& path) {
        const std::string bytes = readFile(path, largestLevelFile);
        const Document document{readLevelSource(bytes, path.string(), Origin::player)};
        const std::string stem = path.stem().string();
        if (std::ranges::count(levels, stem, &Packed::name) > 0) {
            throw Error{path.string() + ": another of the levels has the same file name"};
        }
        levels.push_back({path, stem, reviewOf(document, types).gems});
        writeDurably(folder / "levels" / (stem + ".toml"), bytes);
        for (const EntryNumber entry : document.usedEntries()) {
            const std::string owner{pluginOf(document.thing(entry).type)};
            const PluginPtr plugin = findPlugin(setup.plugins, owner);
            if (!plugin) {
                throw Error{
                    tr("{file} uses {type}, whose mod is not loaded.",
                       {{"file", path.filename().string()}, {"type", document.thing(entry).type}})};
            }
            if (!plugin->isShipped) {
                required[owner] = plugin;
            }
        }
    }

    void checkNext(const LevelFile& level, const fs::path& path) const {
        const std::string& next = level.level.next;
        const std::string stem = hasLevelExtension(next) ? next.substr(0, next.rfind('.')) : next;
        if (!next.empty() && std::ranges::count(levels, stem, &Packed::name) == 0 &&
            std::ranges::count(LevelLoader{setup.assets}.shippedNames(), stem) == 0) {
            throw Error{tr("{file} leads on to '{next}', which is not among the chosen levels.",
                           {{"file", path.filename().string()}, {"next", next}})};
        }
    }

    void addProofs(const Packed& packed, const ProofOrder& asked, const std::stop_token& stop) {
        Proof proof;
        try {
            proof = prove(asked, stop, [](const Proof&) {});
        } catch (const Error& error) {
            throw Error{packed.path.filename().string() + ": " + error.what()};
        }
        storeProofs(folders, packed.path, proof.scripts());
        if (proof.goal.script.empty()) {
            progress.unproved.push_back(asked.level->level.name);
        }
        proof.gems.insert(proof.gems.begin(), proof.goal);
        for (std::size_t gem = 0; gem < proof.gems.size(); ++gem) {
            if (!proof.gems[gem].script.empty()) {
                writeDurably(folder / proofPath(packed.name, gem), proof.gems[gem].script);
            }
        }
    }

    void writeManifest(bool hasThumbnail) {
        std::string text;
        const auto add = [&](std::string_view key, const Value& value) {
            if (value != Value{std::string{}} && value != Value{Value::List{}}) {
                text += fmt::format("{} = {}\n", key, tomlLiteral(value));
            }
        };
        Value::List needs;
        progress.required.clear();
        for (const auto& [owner, plugin] : required) {
            needs.push_back({owner + ">=" + plugin->manifest.version});
            progress.required.push_back(plugin->title());
        }
        Value::List names;
        for (const Packed& packed : levels) {
            names.push_back({packed.name});
        }
        add("name", {name});
        add("version", {version});
        add("title", {order.title});
        add("author", {order.author});
        add("description", {order.description});
        add("icon", {std::string{hasThumbnail ? thumbnailFile : ""}});
        add("tags", {Value::List{{std::string{"levels"}}}});
        add("requires", {needs});
        text += "\n[[worlds]]\n";
        add("levels", {names});
        // A level that may not be finishable must not bar the way to the rest.
        if (!progress.unproved.empty()) {
            add("locked", {false});
        }
        writeDurably(folder / "mod.toml", text);
    }

    // Nobody who installs it may lose a mod of theirs to it, the editor's own least of all.
    [[nodiscard]] std::string freeName() const {
        const std::string plain =
            plainName(order.title, "levels-" + hashText(contentHash(order.title)).substr(0, 6));
        const PluginPtr other = findPlugin(setup.plugins, plain);
        const bool isTaken = plain == "my-levels" || plain == "graft" ||
                             (other && (other->hasLibrary || !other->rules.empty()));
        return isTaken ? plain + "-pack" : plain;
    }

    [[nodiscard]] fs::path archiveOf(const std::string& number) const {
        return folders.saves / "shared" / fmt::format("{}-{}.zip", name, number);
    }

    // An archive that was made before may be the only good one, and friends may have it.
    [[nodiscard]] std::string freeVersion() const {
        const std::string stem = order.version.substr(0, order.version.rfind('.') + 1);
        std::uint64_t last = toNumber<std::uint64_t>(order.version.substr(stem.size())).value_or(0);
        std::string free = order.version;
        while (stampOf(archiveOf(free))) {
            free = stem + std::to_string(++last);
        }
        return free;
    }

    const PackOrder& order;
    const Folders& folders;
    const WorldSetup& setup;
    const TypeIndex& types;
    std::string name = freeName();
    std::string version = freeVersion();
    TemporaryFolder work;
    fs::path folder = work / name;
    std::vector<Packed> levels;
    std::map<std::string, PluginPtr> required;
    PackProgress progress;
};

} // namespace

void packLevels(const PackOrder& order, const Folders& folders, const WorldSetup& setup,
                const TypeIndex& types, const std::stop_token& stop,
                const BackgroundJob<PackProgress>::Publish& publish) {
    if (folders.saves.empty()) {
        throw Error{"there is no home folder to put the archive in"};
    }
    LevelPacker{order, folders, setup, types}.run(stop, publish);
}

} // namespace graft::host::editor
