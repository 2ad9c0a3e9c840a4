// Puts scenes, and the panels' mesh, in a window.
#pragma once

#include "backend/window/mesh.hpp"
#include "backend/window/sfml_version.hpp"
#include "backend/window/viewport.hpp"
#include "media/render/scene.hpp"

#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <chrono>

namespace graft::host {

/// Its calls throw an Error if the graphics driver refuses a texture.
class Painter {
public:
    explicit Painter(sf::RenderWindow& target) : window(target) {}

    // As the Window's.
    void present(Scene&& scene);
    void showAround(std::optional<Mesh>&& next);

    /// Where the last scene is in the window.
    [[nodiscard]] Viewport viewport() const;

private:
    using Time = std::chrono::steady_clock::time_point;

    [[nodiscard]] bool isDriverTooOld() const;
    void uploadAtlas(const std::shared_ptr<const Atlas>& atlas);
    void drawScene(sf::RenderTarget& target);
    std::ptrdiff_t drawBlended(sf::RenderTarget& target);
    [[nodiscard]] bool canDraw(const Quad& quad);
    [[nodiscard]] sf::RenderStates statesFor(const Quad& quad) const;
    void drawInMemory(std::size_t count);
    const sf::Texture& drawView(sf::Vector2u size);
    void drawScaled(sf::Vector2u size);
    void show();
    void drawMesh(sf::Vector2f room);

    sf::RenderWindow& window;
    sf::RenderTexture view;
    /// Kept alive, so that a new atlas cannot have its address.
    std::shared_ptr<const Atlas> uploaded;
    std::vector<sf::Texture> pages;
    sf::Texture lightMap;
    /// Compiled when a quad first needs it.
    sf::Shader premultiplier;
    std::optional<bool> hasPremultiplier;
    sf::Texture backdrop;
    std::vector<sf::Vertex> quadVertices;
    Scene drawn;
    bool isViewDrawn = false;
    sf::Vector2u shownSize;
    Time shownAt;
    std::optional<Mesh> mesh;
    sf::Texture meshTexture;
    sf::Texture meshArt;
    bool isMeshNew = false;
};

} // namespace graft::host
