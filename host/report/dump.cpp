#include "report/dump.hpp"

#include "base/hash.hpp"
#include "world/objects/field.hpp"

#include <nlohmann/json.hpp>

namespace graft::host {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson numberJson(double number) {
    const bool isWhole = std::abs(number) < 0x1p53 && number == std::trunc(number);
    return isWhole ? OrderedJson(static_cast<std::int64_t>(number)) : OrderedJson(number);
}

OrderedJson floatJson(float number) {
    return numberJson(shortestDecimal(number));
}

OrderedJson valueJson(const Value& value) {
    return std::visit(
        []<class Held>(const Held& held) -> OrderedJson {
            if constexpr (std::is_same_v<Held, Value::List>) {
                OrderedJson list = OrderedJson::array();
                for (const Value& item : held) {
                    list.push_back(valueJson(item));
                }
                return list;
            } else if constexpr (std::is_same_v<Held, Reference>) {
                return held.handle != 0 ? OrderedJson(held.handle) : OrderedJson();
            } else if constexpr (std::is_same_v<Held, double>) {
                return numberJson(held);
            } else {
                return held;
            }
        },
        value.data);
}

OrderedJson valuesJson(const std::vector<NamedValue>& values) {
    OrderedJson json = OrderedJson::object();
    for (const auto& [name, value] : values) {
        json[name] = valueJson(value);
    }
    return json;
}

OrderedJson rectJson(const graft_rect& rect) {
    return {{"x", floatJson(rect.x)},
            {"y", floatJson(rect.y)},
            {"w", floatJson(rect.w)},
            {"h", floatJson(rect.h)}};
}

OrderedJson objectJson(const ObjectView& object) {
    OrderedJson json{{"id", object.id}, {"type", object.type}};
    json.update(rectJson(object.position));
    json["vx"] = floatJson(object.velocity.x);
    json["vy"] = floatJson(object.velocity.y);
    json["state"] = object.state;
    json["facing"] = object.facing < 0 ? "left" : "right";
    json["fields"] = valuesJson(object.fields);
    if (object.isPlaceholder) {
        json["placeholder"] = true;
    }
    if (object.player) {
        json["player"] = *object.player + 1;
        json["down"] = object.isDown;
    }
    return json;
}

OrderedJson statusJson(const PluginStatus& plugin) {
    OrderedJson json{{"name", plugin.name()},
                     {"version", plugin.file->manifest.version},
                     {"status", nameOf(plugin.status)}};
    if (plugin.status != LoadState::loaded) {
        json["reason"] = plugin.reason;
    }
    return json;
}

OrderedJson typeJson(const TypeSummary& type) {
    OrderedJson properties = OrderedJson::array();
    for (const PropertySummary& property : type.properties) {
        properties.push_back({{"name", property.name},
                              {"default", valueJson(property.defaultValue)},
                              {"takes", property.takes},
                              {"help", property.help}});
    }
    const char* unlessTile = type.kind == GRAFT_KIND_SINGLETON ? "singleton" : "object";
    OrderedJson json{{"name", type.name},
                     {"kind", type.kind == GRAFT_KIND_TILE ? "tile" : unlessTile},
                     {"help", type.help},
                     {"properties", properties}};
    if (!type.base.empty()) {
        json["base"] = type.base;
    }
    return json;
}

OrderedJson settingJson(const SettingInfo& setting) {
    return {{"name", setting.name},
            {"label", setting.label},
            {"default", valueJson(setting.defaultValue)},
            {"takes", setting.expectation()},
            {"help", setting.help}};
}

OrderedJson changeJson(const TypeRule& rule) {
    OrderedJson properties = OrderedJson::object();
    for (const RuleProperty& property : rule.properties) {
        properties[property.name] = valueJson(property.value);
    }
    return {{"type", rule.base}, {"properties", properties}, {"sheet", rule.sheet.has_value()}};
}

template <class Item, class Convert>
OrderedJson listJson(const std::vector<Item>& items, const Convert& convert) {
    OrderedJson list = OrderedJson::array();
    for (const Item& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

OrderedJson pluginJson(const PluginStatus& plugin, const PluginSummary& summary) {
    const PluginFile& file = *plugin.file;
    const Manifest& manifest = file.manifest;
    OrderedJson json = statusJson(plugin);
    json["path"] = file.path.string();
    json["author"] = manifest.author;
    json["description"] = manifest.description;
    json["types"] = listJson(summary.types, typeJson);
    json["title"] = file.title();
    json["icon"] = manifest.icon;
    json["homepage"] = manifest.homepage;
    json["tags"] = manifest.tags;
    json["incompatible"] = listJson(manifest.incompatibilities, [](const Incompatibility& other) {
        return other.belowVersion.empty() ? other.name : other.name + "<" + other.belowVersion;
    });
    json["hasCode"] = file.hasLibrary;
    json["levels"] = file.contents.levelNames();
    json["replaces"] = file.contents.replacements;
    json["changes"] = OrderedJson::array();
    for (const TypeRule& rule : file.rules) {
        if (rule.name.empty()) {
            json["changes"].push_back(changeJson(rule));
        }
    }
    json["settings"] = listJson(summary.settings, settingJson);
    json["actions"] = listJson(summary.actions, [](const ActionInfo& action) {
        return OrderedJson{
            {"name", action.name}, {"label", action.label}, {"key", action.defaultKey}};
    });
    return json;
}

std::string jsonText(const OrderedJson& json) {
    return json.dump(1, ' ', false, OrderedJson::error_handler_t::replace) + "\n";
}

} // namespace

std::string dumpState(Session& session) {
    Reply reply = session.supervisor.queryAll({requests::Hash{}, requests::ListObjects{}});
    const WorldView view = reply.take<requests::ListObjects>();
    OrderedJson json{
        {"tick", session.updates()},         {"hash", hashText(reply.take<requests::Hash>().value)},
        {"finished", reply.status.finished}, {"objects", OrderedJson::array()},
        {"plugins", OrderedJson::array()},   {"level", session.supervisor.level()->level.name},
        {"levelTick", reply.status.tick},    {"camera", rectJson(view.camera)},
        {"flags", valuesJson(view.flags)},   {"singletons", OrderedJson::object()}};
    if (!view.settings.empty()) {
        json["settings"] = valuesJson(view.settings);
    }
    if (reply.status.pausedTicks != 0) {
        json["pausedTicks"] = reply.status.pausedTicks;
    }
    for (const ObjectView& object : view.objects) {
        json["objects"].push_back(objectJson(object));
    }
    for (const PluginStatus& plugin : session.supervisor.pluginSet().loadPlan().all) {
        json["plugins"].push_back(statusJson(plugin));
    }
    for (const ObjectView& singleton : view.singletons) {
        const std::string whose =
            singleton.player ? std::to_string(*singleton.player + 1) + ':' : "";
        json["singletons"][whose + singleton.type] = valuesJson(singleton.fields);
    }
    return jsonText(json);
}

std::string dumpPlugins(const LoadPlan& loadPlan, const Connection& world) {
    OrderedJson list = OrderedJson::array();
    for (const PluginStatus& plugin : loadPlan.all) {
        list.push_back(pluginJson(plugin, world.summaryOf(plugin.file)));
    }
    OrderedJson ignored = OrderedJson::array();
    for (const PluginStatus& stray : loadPlan.ignored) {
        ignored.push_back({{"path", stray.file->path.string()}, {"reason", stray.reason}});
    }
    return jsonText({{"plugins", list}, {"ignored", ignored}});
}

} // namespace graft::host
