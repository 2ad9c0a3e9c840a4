#include "backend/window/painter.hpp"

#include "base/error.hpp"
#include "media/render/raster.hpp"

#include <SFML/Graphics/Sprite.hpp>
#include <boost/endian/conversion.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace graft::host {
namespace {

/// To multiply by a translucent colour, blending needs that colour times its alpha.
constexpr std::string_view premultiplierSource = R"(
    uniform sampler2D page;
    void main() {
        vec4 color = gl_Color * texture2D(page, gl_TexCoord[0].xy);
        gl_FragColor = vec4(color.rgb * color.a, color.a);
    })";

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

} // namespace

void Painter::present(Scene&& scene) {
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

void Painter::showAround(std::optional<Mesh>&& next) {
    if (next && (!mesh || mesh->texture != next->texture)) {
        if (!sfml::upload(meshTexture, *next->texture)) {
            refuseTexture(next->texture->width, next->texture->height);
        }
        meshTexture.setSmooth(true);
    }
    if (next && next->art && (!mesh || mesh->art != next->art) &&
        !sfml::upload(meshArt, *next->art)) {
        refuseTexture(next->art->width, next->art->height);
    }
    isMeshNew = isMeshNew || next != mesh;
    mesh = std::move(next);
}

Viewport Painter::viewport() const {
    const sf::Vector2f room{window.getSize()};
    return Viewport::fit(
        mesh ? mesh->viewArea : Rect{0, 0, room.x, room.y},
        {static_cast<float>(drawn.viewWidth), static_cast<float>(drawn.viewHeight)});
}

// Windows with no graphics driver has OpenGL 1.1, whose textures may be too small for an atlas and
// cannot be drawn into. The whole view is then drawn in memory.
bool Painter::isDriverTooOld() const {
    return window.getSettings().majorVersion < 2;
}

void Painter::uploadAtlas(const std::shared_ptr<const Atlas>& atlas) {
    if (atlas == uploaded || atlas == nullptr || isDriverTooOld()) {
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

void Painter::drawScene(sf::RenderTarget& target) {
    target.clear(sf::Color{drawn.background});
    if (!drawn.lightMap.pixels.empty() && !sfml::upload(lightMap, drawn.lightMap)) {
        refuseTexture(drawn.lightMap.width, drawn.lightMap.height);
    }
    const auto [primitive, corners] = sfml::quadForm();
    quadVertices.resize(std::max(quadVertices.size(), drawn.quads.size() * corners.size()));
    for (auto quad = drawn.quads.begin() + drawBlended(target); quad != drawn.quads.end();) {
        const Quad& first = *quad;
        sf::Vertex* end = quadVertices.data();
        for (; quad != drawn.quads.end() && quad->page == first.page && quad->blend == first.blend;
             ++quad) {
            end = writeQuad(*quad, corners, end);
        }
        target.draw(quadVertices.data(), static_cast<std::size_t>(end - quadVertices.data()),
                    primitive, statesFor(first));
    }
}

bool Painter::canDraw(const Quad& quad) {
    if (quad.blend == Blend::additive || quad.page == Scene::lightMapPage) {
        return true;
    }
    if (quad.blend != Blend::multiply) {
        return quad.blend == Blend::normal;
    }
    if (!hasPremultiplier) {
        hasPremultiplier = sf::Shader::isAvailable() &&
                           premultiplier.loadFromMemory(std::string{premultiplierSource},
                                                        sf::Shader::Type::Fragment);
        premultiplier.setUniform("page", sf::Shader::CurrentTexture);
    }
    return *hasPremultiplier;
}

sf::RenderStates Painter::statesFor(const Quad& quad) const {
    using Factor = sf::BlendMode::Factor;
    const bool isLightMap = quad.page == Scene::lightMapPage;
    sf::RenderStates states{isLightMap ? &lightMap : &pages[quad.page]};
    if (quad.blend == Blend::additive) {
        states.blendMode = sf::BlendAdd;
    } else if (quad.blend == Blend::multiply) {
        states.blendMode = sf::BlendMode{Factor::DstColor, Factor::OneMinusSrcAlpha};
        states.shader = isLightMap ? nullptr : &premultiplier; // a light map is opaque
    }
    return states;
}

// A graphics card's own blending has few of the modes, so the quads up to the last that needs
// another are drawn in memory. Gives their number.
std::ptrdiff_t Painter::drawBlended(sf::RenderTarget& target) {
    const auto isBlended = [this](const Quad& quad) {
        return quad.blend != Blend::normal && !canDraw(quad);
    };
    const std::ptrdiff_t count =
        drawn.quads.rend() - std::find_if(drawn.quads.rbegin(), drawn.quads.rend(), isBlended);
    if (count > 0) {
        drawInMemory(static_cast<std::size_t>(count));
        target.draw(sf::Sprite{backdrop}, sf::BlendNone);
    }
    return count;
}

void Painter::drawInMemory(std::size_t count) {
    if (!sfml::upload(backdrop, rasterize(drawn, count))) {
        refuseTexture(drawn.viewWidth, drawn.viewHeight);
    }
}

const sf::Texture& Painter::drawView(sf::Vector2u size) {
    const bool isStale = !std::exchange(isViewDrawn, true);
    const bool isShrunk = viewport().scale < 1;
    if (isDriverTooOld()) {
        if (isStale) {
            drawInMemory(drawn.quads.size());
        }
        backdrop.setSmooth(isShrunk);
        return backdrop;
    }
    if (view.getSize() != size && !sfml::resize(view, size)) {
        refuseTexture(size.x, size.y);
    }
    if (isStale) {
        drawScene(view);
        view.display();
    }
    view.setSmooth(isShrunk);
    return view.getTexture();
}

// Drawing at 1:1 and scaling afterwards keeps stretched sprites on the view's pixel grid.
void Painter::drawScaled(sf::Vector2u size) {
    const Viewport place = viewport();
    sf::Sprite sprite{drawView(size)};
    sprite.setScale({place.scale, place.scale});
    sprite.setPosition({place.corner.x, place.corner.y});
    window.clear(sf::Color::Black);
    window.draw(sprite, sf::BlendNone);
}

void Painter::show() {
    const sf::Vector2f room{window.getSize()};
    window.setView(sf::View{room / 2.F, room});
    if (const sf::Vector2u size{drawn.viewWidth, drawn.viewHeight};
        size == window.getSize() && !mesh && !isDriverTooOld()) {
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

void Painter::drawMesh(sf::Vector2f room) {
    for (const auto& [clip, corners, showsArt] : mesh->batches) {
        if (clip.w <= 0 || clip.h <= 0) {
            continue;
        }
        // A view that shows its part of the window at 1:1 clips to that part.
        sf::View part{sf::FloatRect{{clip.x, clip.y}, {clip.w, clip.h}}};
        part.setViewport({{clip.x / room.x, clip.y / room.y}, {clip.w / room.x, clip.h / room.y}});
        window.setView(part);
        std::vector<sf::Vertex> vertices;
        vertices.reserve(corners.size());
        for (const auto& [at, texel, color] : corners) {
            vertices.push_back(sf::Vertex{{at.x, at.y}, sf::Color{color}, {texel.x, texel.y}});
        }
        window.draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles,
                    showsArt ? &meshArt : &meshTexture);
    }
}

} // namespace graft::host
