#include "platform/window/window.hpp"

#include "base/error.hpp"
#include "platform/window/display.hpp"
#include "platform/window/keyboard.hpp"
#include "platform/window/sfml_version.hpp"
#include "platform/window/viewport.hpp"
#include "render/raster.hpp"

#include <SFML/Graphics/Sprite.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <SFML/System/Err.hpp>
#include <boost/endian/conversion.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <utility>
#include <vector>

namespace graft::host {
namespace {

[[noreturn]] void refuseTexture(std::uint32_t width, std::uint32_t height) {
    throw Error{fmt::format("the graphics driver cannot make a {}x{} texture; use --headless to "
                            "run without it",
                            width, height)};
}

// Member by member, since SFML 2's constructors are calls into its library.
sf::Vertex* writeQuad(const Quad& quad, std::span<const unsigned> corners, sf::Vertex* vertex) {
    const std::array places{quad.corner(false, false), quad.corner(true, false),
                            quad.corner(false, true), quad.corner(true, true)};
    const std::array across{quad.x.from, quad.x.to};
    const std::array down{quad.y.from, quad.y.to};
    const auto color = std::bit_cast<sf::Color>(boost::endian::native_to_big(quad.color));
    for (const unsigned corner : corners) {
        vertex->position = {places[corner].x, places[corner].y};
        vertex->color = color;
        vertex->texCoords = {across[corner % 2], down[corner / 2]};
        ++vertex;
    }
    return vertex;
}

unsigned largestFittingScale() {
    const sf::Vector2u desktop = sfml::desktopSize();
    return std::max(std::min(desktop.x / 320, desktop.y / 180), 1U);
}

sf::Vector2u sizeAt(unsigned scale) {
    return sf::Vector2u{320, 180} * std::clamp(scale, 1U, largestFittingScale());
}

class SfmlWindow final : public Window {
public:
    SfmlWindow(const std::string& title, WindowMode first) : mode{.scale = first.scale} {
        std::streambuf* const complaints = sf::err().rdbuf(nullptr);
        sfml::create(window, sizeAt(mode.scale), title);
        keepOnScreen();
        keyboard::watch(sfml::idOf(window));
        sf::err().rdbuf(complaints);
        window.setKeyRepeatEnabled(false);
        hasFocus = window.hasFocus();
        // X11 may report the focus lost and regained while the window opens. That would release
        // the keys that are held, so those events are dropped.
        while (nextEvent()) {
        }
        setMode(first);
    }

    std::optional<WindowEvent> poll() override {
        if (labels.empty()) {
            labels = keyboard::newLabels();
        }
        if (!labels.empty()) {
            WindowEvent label = std::move(labels.back());
            labels.pop_back();
            return label;
        }
        while (std::optional<WindowEvent> event = nextEvent()) {
            if (admit(*event)) {
                return event;
            }
        }
        return std::nullopt;
    }

    void setIcon(const Picture& icon) override { sfml::setIcon(window, icon); }

    void showAround(std::optional<Mesh>&& next) override {
        if (next && (!mesh || mesh->texture != next->texture)) {
            if (!sfml::upload(meshTexture, *next->texture)) {
                refuseTexture(next->texture->width, next->texture->height);
            }
            meshTexture.setSmooth(true);
        }
        isMeshNew = isMeshNew || next != mesh;
        mesh = std::move(next);
    }

    [[nodiscard]] Vec2 size() const override {
        const sf::Vector2f pixels{window.getSize()};
        return {pixels.x, pixels.y};
    }

    [[nodiscard]] double refreshRate() override {
        // Asking takes a few trips to the X server, and windows seldom change monitors.
        if (const Time now = Time::clock::now(); now >= nextRateCheck) {
            nextRateCheck = now + std::chrono::seconds{2};
            rate = display::refreshRateAt(sfml::idOf(window)).value_or(GRAFT_TICKS_PER_SECOND);
        }
        return rate;
    }

    void useVerticalSync(bool isWanted) override {
        // SFML complains where the driver has none, which the game can do without.
        std::streambuf* const complaints = sf::err().rdbuf(nullptr);
        window.setVerticalSyncEnabled(isWanted);
        sf::err().rdbuf(complaints);
    }

    void setMode(WindowMode wanted) override {
        const WindowMode former = std::exchange(mode, wanted);
        if (wanted == former || (wanted.isFullScreen && former.isFullScreen)) {
            return;
        }
        const bool isManaged = display::askForFullScreen(sfml::idOf(window), wanted.isFullScreen);
        if (isManaged && wanted.isFullScreen) {
            return;
        }
        const sf::Vector2u pixels =
            wanted.isFullScreen ? sfml::desktopSize() : sizeAt(wanted.scale);
        window.setSize(pixels);
        if (!isManaged) {
            window.setPosition(sf::Vector2i{sfml::desktopSize() - pixels} / 2);
        }
    }

    [[nodiscard]] unsigned largestScale() const override { return largestFittingScale(); }

    void present(Scene&& scene) override {
        // Without a GPU, redrawing a still menu would cost half a core. SFML does not say when a
        // window is uncovered, so it is still shown again now and then.
        constexpr std::chrono::milliseconds longestRest{200};
        const Time now = Time::clock::now();
        if (scene != drawn) {
            uploadAtlas(scene.atlas);
            drawn = std::move(scene);
            isViewDrawn = false;
        } else if (!isMeshNew && window.getSize() == shownSize && now - shownAt < longestRest) {
            return;
        }
        show();
        shownSize = window.getSize();
        shownAt = now;
    }

private:
    using Time = std::chrono::steady_clock::time_point;

    // SFML 2.5 and 3.0 each work the middle out wrongly, which can hide much of the window.
    void keepOnScreen() {
        const sf::Vector2i room{sfml::desktopSize() - sizeAt(mode.scale)};
        if (const sf::Vector2i corner = window.getPosition();
            room.x >= 0 && room.y >= 0 && (corner.x > room.x || corner.y > room.y)) {
            window.setPosition(room / 2);
        }
    }

    // SFML's event for a key only tells where that belongs among the others, such as its text.
    std::optional<WindowEvent> nextEvent() {
        using Kind = WindowEvent::Kind;
        const bool hadKeys = keyboard::hasNews();
        while (true) {
            std::optional<WindowEvent> event = sfml::poll(window);
            const bool isKey =
                event && event->device == WindowEvent::keyboard &&
                (event->kind == Kind::keyPressed || event->kind == Kind::keyReleased);
            if (event ? !isKey : !hadKeys) {
                return event;
            }
            event = keyboard::next();
            if (event ? !event->key.empty() : !isKey) {
                return event;
            }
        }
    }

    bool admit(WindowEvent& event) {
        using Kind = WindowEvent::Kind;
        if (event.kind == Kind::focusGained || event.kind == Kind::focusLost) {
            hasFocus = event.kind == Kind::focusGained;
        }
        if (event.kind == Kind::keyPressed || event.kind == Kind::mouseMoved) {
            const bool hides = event.kind == Kind::keyPressed && mode.isFullScreen;
            if (std::exchange(isCursorHidden, hides) != hides) {
                window.setMouseCursorVisible(!hides);
            }
        }
        event.inView = viewport().toView(event.inWindow);
        // The system sends keys to the focused window only, but pads to every window.
        return hasFocus || event.device == WindowEvent::keyboard ||
               event.kind == Kind::padPlugged || event.kind == Kind::padUnplugged;
    }

    [[nodiscard]] Viewport viewport() const {
        return Viewport::fit(
            mesh ? mesh->viewArea : Rect{{}, size()},
            {static_cast<float>(drawn.viewWidth), static_cast<float>(drawn.viewHeight)});
    }

    void uploadAtlas(const std::shared_ptr<const Atlas>& atlas) {
        if (atlas == uploaded || atlas == nullptr) {
            return;
        }
        uploaded = nullptr;
        pages = std::vector<sf::Texture>(atlas->pages().size());
        for (std::size_t i = 0; i < pages.size(); ++i) {
            const Picture& page = atlas->pages()[i];
            if (!sfml::upload(pages[i], page)) {
                refuseTexture(page.width, page.height);
            }
        }
        uploaded = atlas;
    }

    void drawScene(sf::RenderTarget& target) {
        target.clear(sf::Color{drawn.background});
        const auto [primitive, corners] = sfml::quadForm();
        quadVertices.resize(std::max(quadVertices.size(), drawn.quads.size() * corners.size()));
        for (auto quad = drawn.quads.begin() + drawBlended(target); quad != drawn.quads.end();) {
            const std::uint32_t page = quad->page;
            sf::Vertex* end = quadVertices.data();
            for (; quad != drawn.quads.end() && quad->page == page; ++quad) {
                end = writeQuad(*quad, corners, end);
            }
            target.draw(quadVertices.data(), static_cast<std::size_t>(end - quadVertices.data()),
                        primitive, &pages[page]);
        }
    }

    // A graphics card's own blending has few of the modes, so the quads up to the last that needs
    // one are drawn in memory. Gives their number.
    std::ptrdiff_t drawBlended(sf::RenderTarget& target) {
        const auto isBlended = [](const Quad& quad) { return quad.blend != Blend::normal; };
        const std::ptrdiff_t count =
            drawn.quads.rend() - std::find_if(drawn.quads.rbegin(), drawn.quads.rend(), isBlended);
        if (count > 0) {
            if (!sfml::upload(backdrop, rasterize(drawn, static_cast<std::size_t>(count)))) {
                refuseTexture(drawn.viewWidth, drawn.viewHeight);
            }
            target.draw(sf::Sprite{backdrop}, sf::BlendNone);
        }
        return count;
    }

    // Drawing at 1:1 and scaling afterwards keeps stretched sprites on the view's pixel grid.
    void drawScaled(sf::Vector2u size) {
        if (view.getSize() != size && !sfml::resize(view, size)) {
            refuseTexture(size.x, size.y);
        }
        if (!std::exchange(isViewDrawn, true)) {
            drawScene(view);
            view.display();
        }
        const Viewport place = viewport();
        view.setSmooth(place.scale < 1);
        sf::Sprite sprite{view.getTexture()};
        sprite.setScale({place.scale, place.scale});
        sprite.setPosition({place.corner.x, place.corner.y});
        window.clear(sf::Color::Black);
        window.draw(sprite, sf::BlendNone);
    }

    void show() {
        const sf::Vector2f room{window.getSize()};
        window.setView(sf::View{room / 2.F, room});
        if (const sf::Vector2u size{drawn.viewWidth, drawn.viewHeight};
            size == window.getSize() && !mesh) {
            drawScene(window);
        } else {
            drawScaled(size);
        }
        if (mesh) {
            drawMesh(room);
        }
        isMeshNew = false;
        window.display();
    }

    void drawMesh(sf::Vector2f room) {
        for (const auto& [clip, corners] : mesh->batches) {
            if (clip.w <= 0 || clip.h <= 0) {
                continue;
            }
            // A view that shows its part of the window at 1:1 clips to that part.
            sf::View part{sf::FloatRect{{clip.x, clip.y}, {clip.w, clip.h}}};
            part.setViewport(
                {{clip.x / room.x, clip.y / room.y}, {clip.w / room.x, clip.h / room.y}});
            window.setView(part);
            std::vector<sf::Vertex> vertices;
            vertices.reserve(corners.size());
            for (const auto& [at, texel, color] : corners) {
                vertices.push_back(sf::Vertex{{at.x, at.y}, sf::Color{color}, {texel.x, texel.y}});
            }
            window.draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles,
                        &meshTexture);
        }
    }

    sf::RenderWindow window;
    sf::RenderTexture view;
    /// Kept alive, so that a new atlas cannot have its address.
    std::shared_ptr<const Atlas> uploaded;
    std::vector<sf::Texture> pages;
    sf::Texture backdrop;
    std::vector<sf::Vertex> quadVertices;
    Scene drawn;
    bool isViewDrawn = false;
    sf::Vector2u shownSize;
    Time shownAt;
    std::optional<Mesh> mesh;
    sf::Texture meshTexture;
    bool isMeshNew = false;
    double rate = 0;
    Time nextRateCheck;
    WindowMode mode;
    std::vector<WindowEvent> labels; ///< not yet given out
    bool hasFocus = false;
    bool isCursorHidden = false;
};

} // namespace

std::unique_ptr<Window> openWindow(const std::string& title, WindowMode mode) {
    display::require();
    return std::make_unique<SfmlWindow>(title, mode);
}

} // namespace graft::host
