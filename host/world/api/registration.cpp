#include "world/api/registration.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "world/api/host_api.hpp"
#include "world/objects/pool.hpp"

#include <fmt/format.h>

#include <bit>
#include <cctype>

namespace graft::host {
namespace {

std::string orEmpty(const char* text) {
    return text != nullptr ? text : "";
}

std::string withSmallInitial(std::string name) {
    if (!name.empty()) {
        name[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(name[0])));
    }
    return name;
}

void checkLayout(const TypeInfo& type) {
    constexpr std::uint32_t largestObject = 1U << 24U;
    constexpr std::uint32_t strictestAlignment = 4096;
    const graft_type& table = type.table;
    if (table.object_size > largestObject) {
        throw Error{"an object is larger than the limit of 16 MiB"};
    }
    if (table.kind > GRAFT_KIND_SINGLETON || table.construct == nullptr ||
        table.destroy == nullptr || !std::has_single_bit(table.object_alignment) ||
        table.object_alignment < alignof(graft_body) ||
        table.object_alignment > strictestAlignment ||
        table.object_size % table.object_alignment != 0 ||
        table.body_offset % alignof(graft_body) != 0 ||
        table.body_offset + sizeof(graft_body) > table.object_size ||
        !isInRange(table.draw_margin)) {
        throw Error{"its kind, layout or callbacks are not valid"};
    }
    constexpr std::uint32_t knownTraits = GRAFT_TYPE_INDEXED | GRAFT_TYPE_TOUCHES_TILES |
                                          GRAFT_TYPE_ESSENTIAL | GRAFT_TYPE_SOLID |
                                          GRAFT_TYPE_STILL;
    if (type.has(~knownTraits)) {
        throw Error{"it has a trait that the ABI does not have"};
    }
    if (type.has(GRAFT_TYPE_SOLID) &&
        (table.solid_offset % alignof(graft_solid) != 0 ||
         table.solid_offset + sizeof(graft_solid) > table.object_size)) {
        throw Error{"its solid lies outside the object"};
    }
    if (type.isPerPlayer &&
        (!type.isSingleton() || std::ranges::any_of(type.fields, &Field::isSaved))) {
        throw Error{"only a singleton with no saved fields can be one for each player"};
    }
    for (const Field& field : type.fields) {
        if (field.isSaved && (!type.isSingleton() || field.shape.kind == GRAFT_FIELD_HANDLE)) {
            throw Error{fmt::format(
                "field '{}' cannot be saved: only a singleton's can, and no handle", field.name)};
        }
        if (field.offset + byteSize(field.shape) > table.object_size) {
            throw Error{fmt::format("field '{}' lies outside the object", field.name)};
        }
    }
}

} // namespace

std::vector<ActionInfo> Registration::run(Runtime& runtime, std::uint32_t plugin,
                                          const graft_plugin& entry) {
    Registration registration{runtime, plugin};
    runtime.call({plugin, Callback::registration}, [&] {
        runtime.registration = &registration;
        entry.register_types(&hostApi());
        runtime.registration = nullptr;
    });
    if (!registration.refusal.empty()) {
        throw Error{registration.refusal};
    }
    for (const auto& type : registration.types) {
        registration.readDefaults(*type);
    }
    runtime.catalog.add(std::move(registration.types));
    return registration.actions;
}

void Registration::refuse(const std::string& cause) {
    if (refusal.empty()) {
        refusal = cause;
    }
}

void Registration::addField(const graft_field& field) {
    constexpr std::uint32_t mostProperties = 64;
    Field added{orEmpty(field.name),
                orEmpty(field.help),
                {field.kind, field.width, field.capacity, {}},
                field.offset,
                0,
                {}};
    if (added.name.empty() || !isValid(added.shape)) {
        throw Error{fmt::format("field '{}' has no name, or no valid kind and size", added.name)};
    }
    if (field.role > GRAFT_ROLE_SAVED || field.reserved != 0) {
        throw Error{fmt::format("field '{}' sets what the ABI does not have", added.name)};
    }
    added.isSaved = field.role == GRAFT_ROLE_SAVED;
    if (const Field* other = draft->findField(added.name);
        other != nullptr && other->name == added.name) {
        throw Error{fmt::format("field '{}' is described twice", added.name)};
    }
    for (const graft_choice& choice : std::span{field.choices, field.choice_count}) {
        added.shape.choices.push_back({orEmpty(choice.name), choice.value});
    }
    if (field.role == GRAFT_ROLE_PROPERTY) {
        if (added.name == "type" || added.name == "id") {
            throw Error{
                fmt::format("a property cannot be called '{}': levels use that key", added.name)};
        }
        if (draftProperties == mostProperties) {
            throw Error{fmt::format("it has more than {} properties", mostProperties)};
        }
        added.propertyBit = std::uint64_t{1} << draftProperties++;
    }
    draft->fields.push_back(std::move(added));
}

void Registration::addFormerName(const char* field, const std::string& former) {
    if (field == nullptr) {
        const bool isFull = former.find('.') != std::string::npos;
        draft->formerNames.push_back(isFull ? former : runtime.plugins[plugin] + "." + former);
        return;
    }
    const auto renamed = std::find_if(draft->fields.begin(), draft->fields.end(),
                                      [&](const Field& other) { return other.name == field; });
    if (renamed == draft->fields.end()) {
        throw Error{fmt::format("field '{}' must be described before its former name", field)};
    }
    renamed->formerNames.push_back(former);
}

void Registration::addHandler(graft_name message, graft_handler handler) {
    if (handler == nullptr || !draft->handlers.emplace(message.id, handler).second) {
        throw Error{fmt::format("message '{}' needs exactly one handler", textOf(message))};
    }
}

Animation Registration::aliasOf(std::string_view source) const {
    constexpr std::string_view mirrorPrefix = "reverse";
    std::string original{source};
    const bool isMirror = !draft->animations.contains(source) && source.starts_with(mirrorPrefix) &&
                          source.size() > mirrorPrefix.size();
    if (isMirror) {
        original.erase(0, mirrorPrefix.size());
        if (!draft->animations.contains(original)) {
            original = withSmallInitial(original);
        }
    }
    const auto found = draft->animations.find(original);
    if (found == draft->animations.end()) {
        throw Error{fmt::format("'{}' needs an earlier animation '{}'", source, original)};
    }
    Animation alias = found->second;
    alias.mirrored = alias.mirrored != isMirror;
    return alias;
}

void Registration::keepAnimation(const std::string& name, Animation animation) {
    if (!draft->animations.emplace(name, std::move(animation)).second) {
        throw Error{fmt::format("animation '{}' is described twice", name)};
    }
}

void Registration::addAnimation(const graft_animation& animation,
                                std::optional<std::span<const float>> seconds) {
    const std::string name = orEmpty(animation.name);
    if (animation.flags > GRAFT_ANIMATION_ONCE || animation.reserved != 0) {
        throw Error{fmt::format("animation '{}' sets what the ABI does not have", name)};
    }
    if (animation.source != nullptr) {
        keepAnimation(name, aliasOf(animation.source));
        return;
    }
    const std::span frames{animation.frames, animation.frame_count};
    if (seconds && seconds->size() != frames.size()) {
        throw Error{fmt::format("animation '{}' has {} frames but {} times", name, frames.size(),
                                seconds->size())};
    }
    const auto isSound = [](const graft_rect& frame) { return isInRange(frame); };
    const auto isTime = [](float time) { return time > 0; };
    if (frames.empty() || !std::ranges::all_of(frames, isSound) ||
        !runtime.images.knows(animation.image) ||
        (frames.size() > 1 &&
         !(seconds ? std::ranges::all_of(*seconds, isTime) : isTime(animation.frame_time)))) {
        throw Error{
            fmt::format("animation '{}' needs a texture, frames and a frame time above 0", name)};
    }
    const bool once = animation.flags == GRAFT_ANIMATION_ONCE;
    keepAnimation(name, seconds
                            ? Animation::timed(animation.image, frames, *seconds, once)
                            : Animation::even(animation.image, frames, animation.frame_time, once));
}

// A tag faces right unless its name gives a side, and is mirrored for a side that has none.
void Registration::addTags(const Sheet& sheet, const Animation& whole) {
    Animations sided;
    Animations plain;
    for (const SheetTag& tag : sheet.tags) {
        Animation animation = whole;
        animation.run = tag.run;
        const std::string name = withSmallInitial(tag.name);
        if (name.ends_with("Left") || name.ends_with("Right")) {
            sided.try_emplace(name, animation);
        } else {
            plain.try_emplace(name + "Right", animation);
        }
    }
    if (sheet.tags.empty()) {
        plain.emplace(std::string{anyState} + "Right", whole);
    }
    sided.merge(plain);
    Animations mirrors;
    for (auto [name, animation] : sided) {
        animation.mirrored = true;
        mirrors.emplace(name.ends_with("Left") ? name.substr(0, name.rfind('L')) + "Right"
                                               : name.substr(0, name.rfind('R')) + "Left",
                        std::move(animation));
    }
    sided.merge(mirrors);
    for (const auto& [name, animation] : sided) {
        keepAnimation(name, animation);
    }
}

void Registration::addSheet(const std::string& path, const char* tag, const char* name) {
    const Sheet sheet = runtime.shell.sheet(plugin, path);
    Animation animation{runtime.images.fromFile(runtime.plugins[plugin], sheet.image),
                        std::make_shared<FrameList>(sheet.frames),
                        {.to = static_cast<std::uint32_t>(sheet.frames.size() - 1)}};
    if (tag == nullptr) {
        addTags(sheet, animation);
        return;
    }
    const auto found = std::ranges::find(sheet.tags, tag, &SheetTag::name);
    if (found == sheet.tags.end()) {
        std::vector<std::string> known;
        std::ranges::transform(sheet.tags, std::back_inserter(known), &SheetTag::name);
        throw Error{fmt::format("{} has no tag '{}'{}", sheet.name, tag, suggestion(tag, known))};
    }
    animation.run = found->run;
    keepAnimation(orEmpty(name), std::move(animation));
}

graft_name Registration::addType(const graft_type& table) {
    draft->name = runtime.plugins[plugin] + "." + orEmpty(table.name);
    draft->help = orEmpty(table.help);
    draft->id = runtime.names.intern(draft->name);
    draft->codeId = draft->id;
    draft->plugin = plugin;
    draft->owner = plugin;
    for (const graft_image image : std::exchange(draftTextures, {})) {
        const auto isAnimated = [&](const auto& entry) { return entry.second.image == image; };
        if (std::ranges::none_of(draft->animations, isAnimated)) {
            runtime.images.noteUse(draft->id.id, image);
        }
    }
    draft->table = table;
    const auto isTwin = [&](const auto& other) { return other->name == draft->name; };
    if (!isIdentifier(orEmpty(table.name))) {
        refuse("a type's name is made of letters, digits, _ and -");
    } else if (std::any_of(types.begin(), types.end(), isTwin)) {
        refuse("it is a duplicate: the plugin adds that name twice");
    } else if (const TypeInfo* other = runtime.catalog.find(draft->id.id);
               other != nullptr && other->name == draft->name) {
        refuse("it is a duplicate: another plugin has added that name");
    }
    try {
        checkLayout(*draft);
    } catch (const Error& error) {
        refuse(error.what());
    }
    // Fields and animations come before their type's name is known.
    if (!refusal.empty() && !std::exchange(isRefusalPlaced, true)) {
        refusal = fmt::format("type '{}': {}", draft->name, refusal);
    }
    types.push_back(std::exchange(draft, std::make_unique<TypeInfo>()));
    draftProperties = 0;
    return types.back()->id;
}

void Registration::addAction(graft_name action, const char* defaultKey, const char* label) {
    if (!isIdentifier(textOf(action))) {
        isRefusalPlaced = isRefusalPlaced || refusal.empty();
        throw Error{
            fmt::format("action '{}': a name is made of letters, digits, _ and -", textOf(action))};
    }
    actions.push_back({action.text, orEmpty(defaultKey), orEmpty(label)});
}

void Registration::readDefaults(TypeInfo& type) {
    Pool pool{type};
    std::byte* object = pool.claim(pool.allocate(), 0);
    runtime.call(type, Callback::constructor, 0, [&] {
        type.table.construct(object);
        type.defaultSize = Rect{type.bodyOf(object).position}.size();
        for (Field& field : type.fields) {
            field.defaultValue = readValue(field.shape, object + field.offset);
        }
    });
    runtime.call(type, Callback::destructor, 0, [&] { type.table.destroy(object); });
}

} // namespace graft::host
