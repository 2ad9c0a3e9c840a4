// A column of choices.
#pragma once

#include "shell/overlay.hpp"
#include "world/input.hpp"

#include <functional>

namespace graft::host {

[[nodiscard]] bool isPressed(const Input& input, std::string_view action);

class Menu {
public:
    void add(std::string label, std::function<void()> choose) {
        items.push_back({std::move(label), std::move(choose)});
    }

    void handle(const Input& input);
    void draw(Overlay& overlay, float top) const;

private:
    struct Item {
        std::string label;
        std::function<void()> choose;
    };

    std::vector<Item> items;
    std::size_t selected = 0;
};

} // namespace graft::host
