#include "levels/tiled/written_defaults.hpp"

#include "formats/source_text.hpp"
#include "levels/tiled/custom_types.hpp"
#include "levels/tiled/json_tree.hpp"

#include <algorithm>
#include <cmath>

namespace graft::host::tiled {
namespace {

WrittenDefaults defaultsIn(const std::vector<CustomType>& types) {
    WrittenDefaults defaults;
    for (const CustomType& type : types) {
        for (const auto& [name, member] : type.members) {
            defaults[type.name][name] = member.text("value");
        }
    }
    return defaults;
}

// Graft 1.0 recorded names alone, but it wrote each class twice, and Tiled edits one copy: 1.8 the
// object types, and later versions the project. Tiled indents by four spaces, and Graft by two.
WrittenDefaults uneditedCopy(const fs::path& project, const OptionalReader& read) {
    const fs::path path = project.parent_path() / objectTypesFile;
    const std::optional<std::string> bytes = read(path);
    if (!bytes) {
        return {};
    }
    return defaultsIn(decodeText(*bytes, path.string()).starts_with("[\n    {")
                          ? parseProjectFile(read(project).value_or("{}"), project).types
                          : parseObjectTypes(*bytes, path));
}

// Graft 1.0 recorded nothing of this class.
std::map<std::string, std::string> firstLevelClass(const fs::path& project,
                                                   const OptionalReader& read) {
    auto members =
        defaultsIn(parseProjectFile(read(project).value_or("{}"), project).types)[levelClassName];
    const std::map<std::string, std::string> first{
        {"name", ""},         {"next", ""},  {"music", ""}, {"gems", "0"},
        {"view", "320, 180"}, {"flags", ""}, {"start", "0"}};
    std::erase_if(members, [](const auto& member) { return !member.first.ends_with(helpMark); });
    members.insert(first.begin(), first.end());
    return members;
}

} // namespace

WrittenDefaults readWrittenDefaults(const fs::path& project, const OptionalReader& read) {
    const fs::path path = project.parent_path() / writtenFile;
    const Json root = parseJsonTree(decodeText(read(path).value_or("{}"), path.string()), path);
    const bool hasNamesAlone = std::ranges::count(root.items, Json::Kind::array, &Json::kind) > 0;
    WrittenDefaults copy = hasNamesAlone ? uneditedCopy(project, read) : WrittenDefaults{};
    WrittenDefaults written;
    for (const Json& type : root.items) {
        for (const Json& member : type.items) {
            if (type.kind == Json::Kind::object) {
                written[type.key][member.key] = member.text;
            } else {
                written[type.key].insert(copy[type.key].extract(member.text));
            }
        }
    }
    if (!written.contains(levelClassName)) {
        written[levelClassName] = firstLevelClass(project, read);
    }
    return written;
}

bool isAsWritten(const WrittenDefaults& written, const std::string& className,
                 const std::string& member, std::string_view value) {
    const auto type = written.find(className);
    if (type == written.end() || !type->second.contains(member)) {
        return false;
    }
    // Tiled saves 30.0 as 30, and may keep fewer digits of a fraction.
    const std::string& text = type->second.at(member);
    const std::optional<double> before = parseNumber(text);
    const std::optional<double> now = parseNumber(value);
    if (!before || !now) {
        return text == value;
    }
    const double slack = *before == std::floor(*before) ? 0 : std::abs(*before) * 1e-7;
    return std::abs(*now - *before) <= slack;
}

} // namespace graft::host::tiled
