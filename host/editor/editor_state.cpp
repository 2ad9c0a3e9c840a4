#include "editor/editor_state.hpp"

#include "base/text.hpp"
#include "editor/document/level_writer.hpp"
#include "media/text/translations.hpp"

namespace graft::host::editor {
namespace {

// A mod that has only levels changes nothing here, though it is read anew at each save.
std::vector<PluginPtr> pluginsWithTypes(const std::vector<PluginPtr>& loadOrder) {
    std::vector<PluginPtr> kept;
    std::set<std::string> needed;
    for (const PluginPtr& plugin : std::vector(loadOrder.rbegin(), loadOrder.rend())) {
        const PluginFile& file = *plugin;
        if (file.hasLibrary || !file.rules.empty() || needed.contains(file.manifest.name)) {
            kept.insert(kept.begin(), plugin);
            for (const Dependency& dependency : file.manifest.dependencies) {
                needed.insert(dependency.name);
            }
        }
    }
    return kept;
}

} // namespace

EditorState::EditorState(OpenLevel first, Folders gameFolders,
                         const std::vector<PluginPtr>& plugins)
    : folders(std::move(gameFolders)), setup{folders.worldProgram, folders.assets,
                                             pluginsWithTypes(plugins)},
      level(std::move(first)) {
    surveyAnew();
    // The first click must already know a tile from an object.
    survey->wait(std::chrono::seconds{2},
                 [](const TypeSurvey& found) { return found.types && found.types->isProbed; });
    takeSurvey();
    beginLevel();
}

EditorState::~EditorState() {
    flushDraft();
}

void EditorState::beginLevel() {
    selection.reset();
    picking.reset();
    floating.reset();
    trail.clear();
    proofs.forget();
    drawn = nullptr;
    shiftSeen = {};
    isLevelNew = true;
    if (level.isCopy) {
        say(tr("This is a copy. Saving puts it among your own levels."));
    }
}

void EditorState::surveyAnew() {
    survey = std::make_unique<BackgroundJob<TypeSurvey>>(
        [worlds = setup](const std::stop_token& stop, const auto& publish) {
            surveyTypes(worlds, stop, publish);
        });
    measuredHero.reset();
}

void EditorState::takeSurvey() {
    if (!survey) {
        return;
    }
    const bool isOver = !survey->isRunning();
    const std::shared_ptr<const TypeSurvey> found = survey->latest();
    if (found->types && (found->types->isProbed || !types->isProbed)) {
        types = found->types;
    }
    palette = found->palette ? found->palette : palette;
    if (brush.type.empty() && !types->basics.empty()) {
        brush = types->basics.front().thing;
    }
    if (const std::string error = isOver ? std::exchange(survey, nullptr)->error() : "";
        !error.empty()) {
        say(error, true);
    }
}

void EditorState::update(const std::vector<PluginPtr>& plugins) {
    if (std::vector<PluginPtr> now = pluginsWithTypes(plugins); now != setup.plugins) {
        setup.plugins = std::move(now);
        surveyAnew();
    }
    takeSurvey();
    measureJumpsIfNeeded();
    try {
        followDisk();
        proofs.update(proofSubject(), folders);
        draftKeeper.update(level);
    } catch (const Error& error) {
        say(error.what(), true);
    }
}

void EditorState::followDisk() {
    if (document().hasOpenStep() || !level.pollDisk()) {
        return;
    }
    if (level.hasChanges()) {
        say(tr("The file has been changed by another program. Saving will ask what to do."), true);
        return;
    }
    level.reload();
    selection.reset();
    say(tr("The file was changed by another program, and is reloaded. Undo brings yours back."));
}

void EditorState::measureJumpsIfNeeded() {
    if (showsJump && !types->basics.empty()) {
        std::optional<Thing> hero = review.hero;
        for (const LegendEntry& basic : types->basics) {
            hero = !hero && types->isHero(basic.thing.type) ? basic.thing : hero;
        }
        if (hero && !(jumpMeasure && jumpMeasure->isRunning()) &&
            std::exchange(measuredHero, hero) != hero) {
            jumpMeasure = std::make_unique<BackgroundJob<JumpArcs>>(
                [worlds = setup, jumper = *hero, ground = types->basics.front().thing](
                    const std::stop_token& stop, const auto& publish) {
                    publish(measureJumps(worlds, stop, jumper, ground));
                });
        }
    }
    if (jumpMeasure && !jumpMeasure->isRunning()) {
        jumps = std::exchange(jumpMeasure, nullptr)->latest();
    }
}

// Growing the level at its left or top must not seem to move it.
void EditorState::followShift() {
    const GridCell moved = document().shift() - std::exchange(shiftSeen, document().shift());
    view.center += cornerOf(moved);
    cursor = cursor + moved;
    if (selection) {
        selection->area = selection->area.movedBy(moved);
        const CellArea bounds = document().bounds();
        if (!bounds.contains(selection->area.first) || !bounds.contains(selection->area.last) ||
            (selection->only && !edits().thingOf(*selection))) {
            selection.reset();
        }
    }
}

Level EditorState::levelNow() const {
    return levelOf(document(), level.path().stem().string());
}

void EditorState::refresh() {
    constexpr std::chrono::milliseconds patience{13};
    followShift();
    const Rect bounds = document().bounds().box();
    if (std::exchange(isLevelNew, false)) {
        std::vector<EntryNumber> heroes = document().usedEntries();
        std::erase_if(heroes, [&](EntryNumber entry) {
            return !types->isHero(document().thing(entry).type);
        });
        const std::vector<Placed> places = document().placesOf(heroes);
        cursor = places.empty() ? GridCell{0, document().bounds().last.row} : places.front().cell;
        view.showAround(boxOf(cursor).center(), bounds);
        attempt([&] {
            review = reviewOf(document(), *types);
            prove(false);
        });
    }
    view.center = {std::clamp(view.center.x, 0.F, bounds.w),
                   std::clamp(view.center.y, 0.F, bounds.h)};
    const bool isChanged =
        std::exchange(drawnVersion, document().version()) != document().version() || !drawn;
    if (isChanged) {
        attempt([&] {
            Level draft = levelNow();
            draft.isDraft = true;
            draft.setup.start.clear(); // so that the hero is seen where it is placed
            drawn = asFile(std::move(draft));
        });
    }
    if (std::exchange(reviewedWith, types) != types || isChanged) {
        review = reviewOf(document(), *types);
    }
    const Rect seen = view.visible();
    const Vec2 from{std::max(seen.x, 0.F), std::max(seen.y, 0.F)};
    const Vec2 to{std::min(seen.right(), bounds.w), std::min(seen.bottom(), bounds.h)};
    if (drawn) {
        picture = preview.show({setup, drawn, {from, to - from}}, patience);
    }
}

void EditorState::edit(const std::function<void(Edits&)>& change) {
    try {
        Edits tools = edits();
        change(tools);
    } catch (const Error& error) {
        document().rollBack();
        say(error.what(), true);
    }
    followShift();
}

void EditorState::commit() {
    const bool floats = floating && floating->version == document().version();
    edits().commit();
    if (floats) {
        floating->version = document().version();
    }
}

void EditorState::stepHistory(void (Document::*step)()) {
    const auto selectedType = [&] {
        const std::optional<Placed> one = selection ? edits().thingOf(*selection) : std::nullopt;
        return one ? document().thing(one->entry).type : "";
    };
    const std::string type = selectedType();
    (document().*step)();
    followShift();
    if (type.empty() || selectedType() != type) {
        selection.reset();
    }
}

void EditorState::undo() {
    commit();
    if (document().canUndo()) {
        stepHistory(&Document::undo);
    }
}

void EditorState::redo() {
    commit();
    if (document().canRedo()) {
        stepHistory(&Document::redo);
    }
}

void EditorState::chooseBrush(const Thing& thing) {
    constexpr std::size_t mostRecent = 12;
    Thing chosen = thing; // it may be among the recent ones
    chosen.id.clear();
    if (std::ranges::count(recent, chosen) == 0) {
        recent.push_front(chosen);
        recent.resize(std::min(recent.size(), mostRecent));
    }
    brush = std::move(chosen);
    selection.reset();
    picking.reset();
    const bool paints = tool == Tool::rectangle || tool == Tool::line || tool == Tool::fill;
    tool = paints && types->isTile(brush.type) ? tool : Tool::brush;
}

void EditorState::placeFloating(Floating next) {
    next.versionBefore = document().version();
    edit([&](Edits& tools) { selection = next.selection = next.place(tools, next.offset); });
    next.version = document().version();
    floating = std::move(next);
}

void EditorState::moveSelection(GridCell offset) {
    if (!selection) {
        return;
    }
    const CellArea room{GridCell{} - selection->area.first,
                        document().bounds().last - selection->area.last};
    offset = room.nearest(offset);
    if (offset == GridCell{}) {
        return;
    }
    if (!floating || floating->version != document().version() ||
        floating->selection != *selection) {
        commit();
        floating = {
            [from = *selection](Edits& tools, GridCell by) { return tools.move(from, by); }};
    } else if (document().hasOpenStep()) {
        document().rollBack();
    } else if (floating->versionBefore != floating->version) {
        document().undo();
    }
    floating->offset = floating->offset + offset;
    placeFloating(*floating);
}

void EditorState::paste(const std::string& text) {
    SourcePtr part;
    try {
        part = readLevelSource(text, "the clipboard", Origin::player);
    } catch (const Error&) {
        say(tr("The clipboard holds no part of a level."), true);
        return;
    }
    const GridCell size{part->content.columns - 1, part->content.rows - 1};
    const GridCell corner = CellArea{{}, document().bounds().last - size}.nearest(cursor);
    tool = Tool::select;
    placeFloating({[part, corner](Edits& tools, GridCell by) {
        return tools.paste(part->content, corner + by);
    }});
}

void EditorState::afterSaving(std::function<void()> then) {
    commit();
    if (level.hasChanges()) {
        waitsForSave = std::move(then);
        dialog = Dialog::unsaved;
    } else {
        then();
    }
}

void EditorState::save(bool overwrites) {
    commit();
    if (!overwrites && !level.isUnnamed && level.hasChangedOnDisk()) {
        dialog = Dialog::conflict;
        return;
    }
    const std::function<void()> then = std::exchange(waitsForSave, {});
    dialog = Dialog::none;
    if (std::exchange(level.isUnnamed, false)) {
        level.moveTo(freeLevelPath(level.path().parent_path(), document().content().settings.name));
        drawn = nullptr;
    }
    if (attempt([&] { level.save(folders); })) {
        draftKeeper.discard();
        say(isOwnLevel(folders, level.path())
                ? tr("Saved. To play it, open the world map and turn to \"My levels\".")
                : tr("Saved as {file}", {{"file", level.path().string()}}));
        if (proofs.isStale()) {
            attempt([&] { prove(false); });
        }
        if (then) {
            then();
        }
    }
}

void EditorState::saveAs(const std::string& title) {
    LevelSettings settings = document().content().settings;
    settings.name = title;
    document().setSettings(std::move(settings));
    level.isUnnamed = true;
    save();
}

void EditorState::discardChanges() {
    level.forgetChanges();
    draftKeeper.discard();
    dialog = Dialog::none;
    if (const std::function<void()> then = std::exchange(waitsForSave, {})) {
        then();
    }
}

void EditorState::open(const std::function<OpenLevel()>& read) {
    dialog = Dialog::none;
    // It is read again afterwards, since saving may change the file or take its name.
    if (attempt([&] { static_cast<void>(read()); })) {
        afterSaving([this, read] {
            attempt([&] {
                level = read();
                draftKeeper.discard();
                beginLevel();
            });
        });
    }
}

void EditorState::restore(const Draft& draft) {
    dialog = Dialog::none;
    afterSaving([this, draft] {
        attempt([&] {
            level = OpenLevel::ofDraft(draft.level, draft.text, draft.levelHash, folders);
            beginLevel();
            draftKeeper.discard();
            draftKeeper.flush(level);
            discardDraft(draft.file);
        });
    });
}

void EditorState::flushDraft() {
    try {
        draftKeeper.flush(level);
    } catch (const std::exception& error) {
        say(error.what(), true);
    }
}

ProofKeeper::Subject EditorState::proofSubject() const {
    return {level.path(), document().version(), setup.plugins};
}

void EditorState::prove(bool searches, const std::string& script) {
    commit();
    ProofOrder order{setup,
                     asFile(levelNow(), level.path()),
                     reviewOf(document(), *types).gems,
                     {},
                     searches ? ProofOrder::usualPatience : 0};
    if (!script.empty()) {
        order.scripts.push_back(script);
    }
    proofs.start(proofSubject(), std::move(order), document().shift(), folders);
    proofs.update(proofSubject(), folders);
    showsRoutes = showsRoutes || searches;
}

void EditorState::say(const std::string& text, bool isBad) {
    message = printable(text);
    isMessageBad = isBad;
    messageEnds = std::chrono::steady_clock::now() + std::chrono::seconds{isBad ? 10 : 5};
}

bool EditorState::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        errorText = printable(error.what());
        dialog = Dialog::error;
        return false;
    }
}

const PaletteItem* EditorState::itemFor(const Thing& thing) const {
    const auto typeOf = [](const PaletteItem& item) -> const std::string& {
        return item.thing.type;
    };
    const PaletteItem* best = nullptr;
    for (auto item = std::ranges::lower_bound(palette->items, thing.type, {}, typeOf);
         item != palette->items.end() && item->thing.type == thing.type; ++item) {
        if (best == nullptr ||
            std::ranges::count(thing.properties, item->thing.properties.front()) > 0) {
            best = &*item;
        }
    }
    return best;
}

} // namespace graft::host::editor
