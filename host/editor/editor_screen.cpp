#include "editor/editor_screen.hpp"

#include "app/gui/gui.hpp"
#include "editor/ui/panels.hpp"
#include "input/script.hpp"
#include "media/text/typeset.hpp"

#include <boost/algorithm/string/case_conv.hpp>

namespace graft::host::editor {
namespace {

// Ctrl+Z is where the keyboard's layout has Z. One with no Latin letters goes by the places.
std::string shortcutName(const std::string& key, const Controls& controls) {
    const std::string label = controls.label(key);
    const bool isLabelled = label.size() == 1 && !key.starts_with("Num");
    return isLabelled ? boost::algorithm::to_upper_copy(label, std::locale::classic()) : key;
}

} // namespace

struct EditorScreen::Panels {
    explicit Panels(Window& window) : gui(window) {}

    Gui gui;
    Canvas canvas;
    PalettePanel palette;
    PropertyPanel properties;
    FileDialogs fileDialogs;
    ShareDialog shareDialog;
};

EditorScreen::EditorScreen(ScreenContext& shared, const GameServices& services, Window& screen,
                           std::optional<OpenLevel> level)
    : GameState(shared), sessionThread(services.sessionThread), window(screen),
      isWholeProgram(level.has_value()),
      state(level ? std::move(*level) : OpenLevel::blank(services.folders), services.folders,
            view().loadPlan.loadOrder),
      panels(std::make_unique<Panels>(screen)) {
    // So that the first test does not wait for the plugins to load.
    sessionThread.post([](Session& session) { session.supervisor.connect(); });
    state.drafts = abandonedDrafts(state.folders);
    if (isWholeProgram) {
        std::erase_if(state.drafts, [&](const Draft& draft) {
            std::error_code ignored;
            return draft.level != state.level.path() &&
                   !fs::equivalent(draft.level, state.level.path(), ignored);
        });
    }
    if (!state.drafts.empty()) {
        state.dialog = Dialog::draft;
    } else if (!isWholeProgram && !ownLevels(state.folders).empty()) {
        state.dialog = Dialog::open;
    }
}

EditorScreen::~EditorScreen() = default;

void EditorScreen::enter() {
    context.testRun = nullptr;
}

bool EditorScreen::takeEvent(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    if (event.kind == Kind::closed && (!event.text.empty() || context.transitions.isActive())) {
        return false; // there is no window left to ask in, and the draft is kept
    }
    if (context.testRun && event.kind != Kind::closed) {
        return false;
    }
    if (context.testRun) {
        context.testRun->isOver = true;
    }
    if (event.device != WindowEvent::keyboard || event.key == "F11") {
        return false;
    }
    WindowEvent named = event;
    named.key = shortcutName(event.key, context.controls);
    panels->gui.handle(named);
    // The game's controls must see a key let go, since they may have seen it go down.
    return event.kind != Kind::keyReleased && event.kind != Kind::keyLabelled &&
           event.kind != Kind::focusLost;
}

void EditorScreen::idle(Seconds dt, const MenuInput& input) {
    if (testRun && sessionThread.wait(std::chrono::milliseconds{10})) {
        endTest();
    }
    if (input.goesBack) { // on a pad, with which nothing else can be done here
        state.afterSaving([this] { state.exit = EditorState::Exit::toTitle; });
    }
    state.update(view().loadPlan.loadOrder);
    drawPanels(dt);
    if (const auto from = std::exchange(state.wantsTest, std::nullopt); from && !testRun) {
        state.attempt([&] { beginTest(*from); });
    }
    if (const auto exit = std::exchange(state.exit, {});
        exit == EditorState::Exit::toTitle && !isWholeProgram) {
        context.transitions.goHome();
    } else if (exit != EditorState::Exit::none) {
        context.navigator.quit();
    }
}

void EditorScreen::drawPanels(Seconds dt) {
    Gui& gui = panels->gui;
    gui.beginFrame(dt.count());
    const Vec2 size = window.size();
    const float scale = gui.scale();
    const float top = std::floor(56 * scale);
    const float bottom = std::floor(52 * scale);
    const float side = std::floor(262 * scale);
    const float middle = std::max(size.y - top - bottom, 1.F);
    // A narrow window has the properties under the palette, to leave room for the level.
    const bool isWide = size.x >= 1200 * scale;
    const float paletteHeight = isWide ? middle : std::floor(middle * 0.56F);
    const Rect form = isWide ? Rect{size.x - side, top, side, middle}
                             : Rect{0, top + paletteHeight, side, middle - paletteHeight};
    const float bar = std::floor(12 * scale);
    const Rect canvas{side, top, size.x - side - (isWide ? side : 0), middle};
    state.view.area = {side, top, std::max(canvas.w - bar, 1.F), std::max(canvas.h - bar, 1.F)};

    const std::vector<Command> commands = commandsOf(state, window, panels->palette);
    runShortcuts(state, commands, gui);
    look::fixedPanel("top", {0, 0, size.x, top}, ImGuiWindowFlags_MenuBar, [&] {
        drawMenusAndTools(state, commands);
        drawRecent(state);
    });
    look::fixedPanel("palette", {0, top, side, paletteHeight}, 0,
                     [&] { panels->palette.draw(state); });
    look::fixedPanel("form", form, 0, [&] { panels->properties.draw(state); });
    look::fixedPanel("canvas", canvas, ImGuiWindowFlags_NoBackground, [&] {
        ImGui::PushClipRect(look::point(canvas.corner()),
                            look::point(canvas.corner() + canvas.size()), false);
        drawScrollbars(state, bar);
        ImGui::PushClipRect(look::point(canvas.corner()),
                            look::point(canvas.corner() + state.view.area.size()), false);
        panels->canvas.work(state, gui);
        if (!ImGui::IsAnyItemActive()) {
            state.commit();
        }
        state.refresh();
        drawOverlays(state);
        panels->canvas.draw(state);
        ImGui::PopClipRect();
        ImGui::PopClipRect();
    });
    look::fixedPanel("status", {0, top + middle, size.x, bottom}, 0, [&] { drawStatusBar(state); });
    panels->fileDialogs.draw(state, view().loadPlan.loadOrder, commands);
    panels->shareDialog.draw(state);

    Mesh mesh = gui.endFrame(state.palette->picture);
    mesh.viewArea = {state.view.area.corner(), state.view.sceneSize() * state.view.sceneScale()};
    window.showAround(std::move(mesh));
}

std::optional<Scene> EditorScreen::scene() const {
    const PreviewResult& picture = *state.picture;
    const Vec2 size = state.view.sceneSize();
    const Frame outline{.viewWidth = static_cast<std::uint32_t>(size.x),
                        .viewHeight = static_cast<std::uint32_t>(size.y),
                        .background = state.document().content().settings.background,
                        .camera = state.view.visible().corner(),
                        .draws = {},
                        .texts = picture.frame.texts,
                        .zoom = state.view.zoom() / state.view.sceneScale()};
    DisplayList list{outline};
    for (const DrawCommand& draw : picture.frame.draws) {
        if (state.showsDarkness || (draw.flags & drawsDarkness) == 0) {
            list.draws.push_back(&draw);
        }
    }
    const std::shared_ptr<const Atlas>& atlas = picture.atlas ? picture.atlas : view().atlas;
    typeset(list, atlas->font(), *translationsInUse(), context.controls.prompts());
    return compose(std::move(list), atlas);
}

void EditorScreen::beginTest(std::optional<GridCell> from) {
    constexpr std::chrono::milliseconds patience{200};
    state.commit();
    Level level = state.levelNow();
    if (from) {
        startAt(level, state.document().bounds().nearest(*from));
    }
    isTestFromStart = !from;
    testRun = context.testRun =
        std::make_shared<TestRun>(asFile(std::move(level), state.level.path()));
    sessionThread.post([run = testRun](Session& session) { run->begin(session); });
    state.flushDraft();
    sessionThread.wait(patience);
    panels->gui.releaseAll();
    context.navigator.open(StateId::play);
}

void EditorScreen::endTest() {
    const std::shared_ptr<TestRun> run = std::exchange(testRun, nullptr);
    state.trail = run->trail;
    for (Vec2& point : state.trail) {
        point -= cornerOf(state.document().shift());
    }
    state.showsRoutes = true;
    if (const std::string error = run->error.empty() ? view().failure : run->error;
        !error.empty()) {
        state.say(error, true);
    } else if (run->isFinished && isTestFromStart && !run->isAided) {
        state.attempt([&] { state.prove(false, scriptLines(run->inputs)); });
    } else if (run->isFinished) {
        state.say(
            tr("You reached the goal. It counts as proof if you play from the start, unaided."));
    }
}

} // namespace graft::host::editor
