#include "app/gui/value_editor.hpp"

#include "app/gui/style.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <array>
#include <charconv>
#include <cmath>
#include <graft/abi.h>

namespace graft::host {
namespace {

/// Dragging crosses a number's own size in a few hundred pixels.
float dragSpeed(double number) {
    return std::isfinite(number) ? static_cast<float>(std::clamp(std::abs(number) / 200, 0.01, 1e6))
                                 : 1;
}

bool editChoice(const FieldShape& shape, Value& value) {
    const auto* name = std::get_if<std::string>(&value.data);
    const auto* number = std::get_if<std::int64_t>(&value.data);
    const std::string shown =
        name != nullptr ? *name : std::to_string(number != nullptr ? *number : 0);
    bool isChanged = false;
    if (ImGui::BeginCombo("##choice", shown.c_str())) {
        for (const EnumChoice& choice : shape.choices) {
            if (ImGui::Selectable(choice.name.c_str(), choice.name == shown)) {
                value = {choice.name};
                isChanged = true;
            }
        }
        ImGui::EndCombo();
    }
    return isChanged;
}

bool editInteger(const FieldShape& shape, std::int64_t& number) {
    const bool isSigned = shape.kind != GRAFT_FIELD_UINT;
    const std::uint32_t bits = std::clamp(shape.width, 1U, 8U) * 8 - (isSigned ? 1 : 0);
    // ImGui takes differences, which must not overflow.
    const std::int64_t high = (std::int64_t{1} << std::min(bits, 61U)) - 1;
    const std::int64_t low = isSigned ? -high - 1 : 0;
    return ImGui::DragScalar("##whole", ImGuiDataType_S64, &number, 0.25F, &low, &high, "%lld",
                             ImGuiSliderFlags_AlwaysClamp);
}

bool editColor(std::string& text) {
    std::uint32_t rgba = 0;
    std::from_chars(text.data() + (text.empty() ? 0 : 1), text.data() + text.size(), rgba, 16);
    const ImVec4 color = ImGui::ColorConvertU32ToFloat4(look::shade(rgba >> 8U, rgba & 0xffU));
    std::array channels{color.x, color.y, color.z, color.w};
    if (!ImGui::ColorEdit4("##color", channels.data(),
                           ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar |
                               ImGuiColorEditFlags_AlphaPreviewHalf)) {
        return false;
    }
    text.resize(1, '#');
    for (const float channel : channels) {
        text += fmt::format("{:02x}", std::lround(std::clamp(channel, 0.F, 1.F) * 255));
    }
    return true;
}

bool editCoordinates(Value::List& list) {
    std::array<double, 4> numbers{};
    const std::size_t count = std::min(list.size(), numbers.size());
    for (std::size_t i = 0; i < count; ++i) {
        const auto* number = std::get_if<double>(&list[i].data);
        numbers[i] = number != nullptr ? *number : 0;
    }
    if (count == 0 ||
        !ImGui::DragScalarN("##numbers", ImGuiDataType_Double, numbers.data(),
                            static_cast<int>(count), 0.5F, nullptr, nullptr, "%.5g")) {
        return false;
    }
    for (std::size_t i = 0; i < count; ++i) {
        list[i] = {numbers[i]};
    }
    return true;
}

// By what the value holds, since the world is not trusted to make it fit the shape.
bool editItem(const ValueEditor::EditReference& editReference, const FieldShape& shape,
              Value& value) {
    if (!shape.choices.empty()) {
        return editChoice(shape, value);
    }
    if (auto* truth = std::get_if<bool>(&value.data)) {
        return ImGui::Checkbox("##truth", truth);
    }
    if (auto* whole = std::get_if<std::int64_t>(&value.data)) {
        return editInteger(shape, *whole);
    }
    if (auto* real = std::get_if<double>(&value.data)) {
        return ImGui::DragScalar("##real", ImGuiDataType_Double, real, dragSpeed(*real), nullptr,
                                 nullptr, "%.7g");
    }
    if (auto* text = std::get_if<std::string>(&value.data)) {
        return shape.kind == GRAFT_FIELD_COLOR ? editColor(*text)
                                               : ImGui::InputText("##text", text);
    }
    if (auto* reference = std::get_if<Reference>(&value.data)) {
        return editReference && editReference(*reference);
    }
    return editCoordinates(std::get<Value::List>(value.data));
}

Value blankItem(const FieldShape& shape) {
    switch (shape.kind) {
    case GRAFT_FIELD_BOOL:
        return {false};
    case GRAFT_FIELD_FLOAT:
        return {0.0};
    case GRAFT_FIELD_NAME:
        return {std::string{}};
    case GRAFT_FIELD_VEC2:
    case GRAFT_FIELD_RECT:
        return {Value::List(shape.kind == GRAFT_FIELD_VEC2 ? 2 : 4, {0.0})};
    case GRAFT_FIELD_COLOR:
        return {std::string{"#ffffffff"}};
    case GRAFT_FIELD_HANDLE:
        return {Reference{}};
    default:
        return shape.choices.empty() ? Value{std::int64_t{0}} : Value{shape.choices.front().name};
    }
}

bool editList(const ValueEditor::EditReference& editReference, const FieldShape& shape,
              Value::List& items) {
    const float button = ImGui::GetFrameHeight();
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    bool isChanged = false;
    std::optional<std::ptrdiff_t> dropped;
    ImGui::PushItemWidth(-button - gap);
    for (std::size_t i = 0; i < std::min<std::size_t>(items.size(), FieldShape::longestList); ++i) {
        if (!ImGui::IsRectVisible({button, button})) {
            ImGui::Dummy({button, button});
            continue;
        }
        ImGui::PushID(static_cast<int>(i));
        isChanged = editItem(editReference, shape, items[i]) || isChanged;
        ImGui::SameLine(0, gap);
        if (ImGui::Button("×", {button, button})) {
            dropped = i;
        }
        ImGui::PopID();
    }
    ImGui::PopItemWidth();
    if (dropped) {
        items.erase(items.begin() + *dropped);
    }
    ImGui::BeginDisabled(items.size() >= shape.capacity);
    const bool isAdded = ImGui::Button("+", {button, button});
    ImGui::EndDisabled();
    ImGui::SameLine();
    look::text(fmt::format("{} of {}", items.size(), shape.capacity), look::faint);
    if (isAdded) {
        items.push_back(items.empty() ? blankItem(shape) : items.back());
    }
    return isChanged || isAdded || dropped.has_value();
}

} // namespace

std::optional<Value> ValueEditor::edit(const FieldShape& shape, const Value& seen,
                                       const EditReference& editReference) {
    const int frame = ImGui::GetFrameCount();
    std::erase_if(drafts, [&](const auto& entry) { return entry.second.frame < frame - 1; });
    const auto place = drafts.try_emplace(ImGui::GetID("value"), Draft{frame, seen, seen}).first;
    Draft& draft = place->second;
    draft.frame = frame;

    ImGui::BeginGroup();
    ImGui::PushItemWidth(-FLT_MIN);
    auto* list = shape.capacity > 0 ? std::get_if<Value::List>(&draft.value.data) : nullptr;
    const bool isChanged = list != nullptr ? editList(editReference, shape, *list)
                                           : editItem(editReference, shape, draft.value);
    ImGui::PopItemWidth();
    ImGui::EndGroup();

    const bool isInUse = ImGui::IsItemActive();
    const bool isTyped = ImGui::GetIO().WantTextInput && !isLive;
    draft.isUnsent = draft.isUnsent || isChanged;
    std::optional<Value> result;
    // Escape puts the text back as it was, which is no edit.
    if (!(isInUse && isTyped) && std::exchange(draft.isUnsent, false) &&
        !(isTyped && draft.value == draft.before)) {
        result = draft.value;
    }
    if (!isInUse) {
        drafts.erase(place);
    }
    return result;
}

} // namespace graft::host
