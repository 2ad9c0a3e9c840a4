// The game at its editor, with a fake window and real worlds.
#pragma once

#include "app/app_fixture.hpp"
#include "editor/document/level_writer.hpp"
#include "editor/editor_screen.hpp"

namespace graft::host::editor {

/// The new level's backdrop is in `scenery`.
inline std::shared_ptr<AppFiles> editorFiles() {
    auto files = std::make_shared<AppFiles>();
    fs::remove(*files / "mods/mod.toml");
    for (const char* plugin : {"shipped/puzzles", "shipped/machines", "shipped/scenery"}) {
        files->putPlugin(plugin);
    }
    return files;
}

struct EditorFixture : AppFixture {
    explicit EditorFixture(std::shared_ptr<AppFiles> disk = editorFiles())
        : AppFixture(std::move(disk)) {
        manager.makeEditor = [this] {
            auto made = std::make_unique<EditorScreen>(context, services, window,
                                                       std::exchange(named, std::nullopt));
            screen = made.get();
            return made;
        };
    }

    /// As `graft edit` does.
    void edit(const fs::path& file) {
        named = OpenLevel::ofFile(file, folders);
        context.navigator.goTo(StateId::editor);
        frames(3);
    }

    [[nodiscard]] const EditorState& state() const { return screen->editorState(); }
    [[nodiscard]] std::string text() const { return textOf(state().document()); }
    [[nodiscard]] bool has(std::string_view part) const {
        return text().find(part) != std::string::npos;
    }

    [[nodiscard]] Vec2 inWindow(Vec2 inLevel) const {
        return state().view.viewport().toWindow(inLevel - state().view.visible().corner());
    }
    void mouse(Kind kind, Vec2 at, const char* button = "MouseLeft") {
        window.events.push_back({.kind = kind, .key = button, .inWindow = at});
        frames(1);
    }
    void dragInWindow(Vec2 from, Vec2 to, const char* button = "MouseLeft") {
        mouse(Kind::mouseMoved, from);
        mouse(Kind::mousePressed, from, button);
        mouse(Kind::mouseMoved, to);
        mouse(Kind::mouseReleased, to, button);
        frames(1);
    }
    void drag(GridCell from, GridCell to, const char* button = "MouseLeft") {
        dragInWindow(inWindow(boxOf(from).center()), inWindow(boxOf(to).center()), button);
    }
    void clickCell(GridCell cell) { drag(cell, cell); }

    void key(const std::string& name) {
        tap(name);
        frames(3);
    }
    void control(const std::string& name) {
        press("LeftControl");
        tap(name);
        window.events.push_back({Kind::keyReleased, "LeftControl"});
        frames(6);
    }
    void chooseThing(std::string_view search) {
        BOOST_TEST_REQUIRE(comesTo([&] { return state().palette->picture != nullptr; }));
        control("F");
        for (const char letter : search) {
            window.events.push_back({.kind = Kind::textEntered, .text = {letter}});
        }
        frames(2);
        key("Enter");
    }
    /// Until the solver is done.
    void prove() {
        key("P");
        BOOST_TEST_REQUIRE(comesTo([&] { return !state().proofs.isRunning(); }));
        frames(1);
    }

    std::optional<OpenLevel> named;
    EditorScreen* screen = nullptr;
};

} // namespace graft::host::editor
